#![no_main]

use multistate_parser_tests::Macro;

libfuzzer_sys::fuzz_target!(|source: &str| {
    Macro::Machine.answer(source);
});
