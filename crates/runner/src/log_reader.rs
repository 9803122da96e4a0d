//! A session's log, of which only a page is in memory.

use std::collections::VecDeque;

use tablemate_store::{Entry, SessionNumber, Store};
use tokio::runtime::Handle;

use crate::Error;

const PAGE_ENTRIES: u32 = 500;

/// Its methods block, so use it inside `spawn_blocking`.
pub struct LogReader {
    store: Store,
    session: SessionNumber,
    unread: u32,
    page: VecDeque<Entry>,
}

impl LogReader {
    pub fn new(store: &Store, session: SessionNumber, first: u32) -> Self {
        Self { store: store.clone(), session, unread: first, page: VecDeque::new() }
    }

    pub fn peek(&mut self) -> Result<Option<&Entry>, Error> {
        if self.page.is_empty() {
            let page = self.store.some_entries(self.session, self.unread, PAGE_ENTRIES);
            self.page = Handle::current().block_on(page)?.into();
            self.unread += self.page.len() as u32;
        }
        Ok(self.page.front())
    }

    pub fn take(&mut self) -> Result<Option<Entry>, Error> {
        self.peek()?;
        Ok(self.page.pop_front())
    }
}
