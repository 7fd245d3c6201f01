//! Whatever the bytes, the reader returns; and a grid that it took is read back the same from every text form.

#![no_main]

use gridmend::{Format, Reader};

const LARGEST_WRITTEN: usize = 100;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(table) = Reader::new().table(bytes) {
        let _ = gridmend::unscramble(&table.value).reason().map(ToString::to_string);
    }
    let _ = Reader::new().order(3).skip(1).grid(bytes);
    for reader in [Reader::new().totals(), Reader::new().range("B2:D4".parse().unwrap())] {
        let _ = reader.grid(bytes);
    }
    let Ok(reading) = Reader::new().grid(bytes) else { return };
    // A few bytes of triples can state a grid that takes seconds to write.
    if reading.value.order() > LARGEST_WRITTEN {
        return;
    }
    for format in [Format::Text, Format::Csv, Format::Markdown, Format::Latex, Format::Json] {
        let text = reading.value.written(format);
        match Reader::new().order(reading.value.order()).grid(text.as_bytes()) {
            Ok(again) => assert_eq!(again.value, reading.value, "{text}"),
            // An exponent can spell a number with more digits than may be typed.
            Err(error) => assert!(error.to_string().contains("limit of 1000 digits"), "{error}\n{text}"),
        }
    }
});
