mod faults;
mod forms;
mod harness;
mod pages;
mod questionnaires;
mod robustness;
mod rounds;
