mod agent;
mod manual;
mod requests;
mod table;
mod watching;
mod whole_games;
