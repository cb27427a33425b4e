//! Fits one stage of the engine's weights to its own deals, and writes its files.
//!
//!     for stage in all-pass game calls; do cargo run --release --example fit $stage; done
//!
//! Each stage starts from scratch, and plays by the weights of the stages before it. A number after
//! the stage asks for that many deals.

use std::error::Error;
use std::{env, fs};

use lomber::preferans::engine::{STAGES, fit};

fn main() -> Result<(), Box<dyn Error>> {
    let name = env::args().nth(1).unwrap_or_default();
    let stage = STAGES.iter().find(|it| it.name == name).ok_or("usage: fit all-pass|game|calls")?;
    let deals = env::args().nth(2).map_or(Ok(stage.deals), |deals| deals.parse())?;
    for (file, bytes) in fit(stage, deals) {
        let path =
            format!("{}/src/preferans/engine/weights/{file}.bin", env!("CARGO_MANIFEST_DIR"));
        println!("{path}: {} bytes", bytes.len());
        fs::write(path, bytes)?;
    }
    Ok(())
}
