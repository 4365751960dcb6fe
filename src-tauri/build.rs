//! Builds the page into cargo's output folder, and has Tauri embed it from there.

use std::{env, error::Error, path::PathBuf, process::Command};

use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    // Tauri would take C:\... for a URL; the canonical form, \\?\C:\..., it takes for a path.
    let page = PathBuf::from(env::var("OUT_DIR")?).join("page");
    for source in ["ui", "package-lock.json", "scripts/build-page.js"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let built = Command::new("node").arg("scripts/build-page.js").arg(&page).status();
    if !built.map_err(|error| format!("the page needs Node.js to build: {error}"))?.success() {
        return Err("the page did not build".into());
    }
    let config = json!({ "build": { "frontendDist": page.canonicalize()? } });
    println!("cargo::rustc-env=TAURI_CONFIG={config}");
    tauri_build::build();
    Ok(())
}
