mod agreement;
mod constructs;
