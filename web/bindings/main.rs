//! Writes the JavaScript that loads a WebAssembly file: `bindings FILE DIRECTORY`. It is the part of the `wasm-bindgen`
//! command that the page needs, and leaves out that command's web server and HTTP client.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, directory] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("expected a file and a directory".into());
    };
    let mut bindings = Bindgen::new();
    bindings.input_path(file).out_name("gridmend").web(true)?.typescript(true);
    Ok(bindings.omit_default_module_path(true).generate(directory)?)
}
