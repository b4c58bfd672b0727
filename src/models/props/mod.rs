pub mod rocks;
