//! Builds the page into cargo's output folder, and has Tauri embed it from there.
//!
//! Nothing is written to the checkout, which under `cargo install --git` belongs to cargo.

use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::json;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const PAGE_SOURCES: [&str; 4] =
    ["ui", "package.json", "package-lock.json", "scripts/build-page.js"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> Result {
    let checkout = env::current_dir()?;
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let page = build_page(&checkout, &out)?;
    // Tauri would take C:\... for a URL; the canonical form, \\?\C:\..., it takes for a path.
    let config = json!({ "build": { "frontendDist": page.canonicalize()? } });
    println!("cargo::rustc-env=TAURI_CONFIG={config}");

    if env::var("CARGO_CFG_TARGET_OS")? == "macos" {
        // cpal names functions of macOS 14.2 for recording, which the game never calls.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }

    // tauri-build reads Cargo.toml from the current folder and writes gen/ there.
    fs::copy("Cargo.toml", out.join("Cargo.toml"))?;
    env::set_current_dir(&out)?;
    let attributes = tauri_build::Attributes::new().config_path(checkout.join("tauri.conf.json"));
    Ok(tauri_build::try_build(attributes)?)
}

/// Returns the folder of the built page.
fn build_page(checkout: &Path, out: &Path) -> Result<PathBuf> {
    for source in PAGE_SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let sources = if checkout.join("node_modules").exists() {
        checkout.to_owned()
    } else {
        sources_with_packages(checkout, out)?
    };
    let page = out.join("page");
    run(Command::new("node").arg("scripts/build-page.js").arg(&page).current_dir(sources))?;
    Ok(page)
}

/// Returns a fresh copy of the page's sources, with the npm packages that build it.
fn sources_with_packages(checkout: &Path, out: &Path) -> Result<PathBuf> {
    let sources = out.join("page-sources");
    if sources.exists() {
        fs::remove_dir_all(&sources)?;
    }
    fs::create_dir_all(sources.join("scripts"))?;
    for source in PAGE_SOURCES {
        copy(&checkout.join(source), &sources.join(source))?;
    }
    let install = ["ci", "--omit=dev", "--ignore-scripts", "--no-audit"];
    run(Command::new(NPM).args(install).current_dir(&sources))?;
    Ok(sources)
}

/// Copies a file, or a folder with all that it holds.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}

fn run(command: &mut Command) -> Result {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => {
            Err(format!("the page did not build: {command:?} ended with {status}").into())
        }
        Err(error) => Err(format!("the page needs Node.js and npm to build: {error}").into()),
    }
}
