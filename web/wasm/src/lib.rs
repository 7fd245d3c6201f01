//! The library's one entrance from JavaScript.

use wasm_bindgen::prelude::wasm_bindgen;

/// Carries out one request, JSON to JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    gridmend::internal::answer(request)
}
