//! What Cargo cannot be told in its manifest.

fn main() {
    // The console embeds the catalogues' folder, and Cargo would not notice a change in it.
    println!("cargo::rerun-if-changed=static/locales");
    // The relocations tell `.tools/split-page.sh` which code reaches which.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
    }
}
