#![no_main]

use multistate_robustness::Macro;

libfuzzer_sys::fuzz_target!(|source: &str| {
    Macro::Derive.answer(source);
});
