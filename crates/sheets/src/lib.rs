//! Tables as people save them, in and out.
