//! `lomber serve`: the page and its API, on this computer alone.

mod assets;
mod guard;
mod jobs;
mod refusal;
mod routes;

use std::future::IntoFuture;
use std::io::{self, ErrorKind, Write};
use std::net::Ipv4Addr;
use std::thread;

use anyhow::{Context, anyhow};
use axum::middleware;
use tokio::net::TcpListener;

use crate::terminal;
use crate::terminal::style::{STRONG, paint};

/// Open the page: a card table and boards where you play against the solver
///
/// The page is part of the program and loads nothing from the network. Only this computer can
/// reach it. Ctrl-C stops it.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port to listen on; 0 takes any free one
    // Saved links hold the default, so it never changes.
    #[arg(long, value_name = "N", default_value_t = 1994)]
    port: u16,

    /// Print the address, and leave the browser closed
    #[arg(long)]
    no_open: bool,
}

const EXAMPLES: &str = "\
Examples:
  lomber serve
  lomber serve --port 8080 --no-open";

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        terminal::start_threads();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let outcome = runtime.block_on(self.serve());
        // Unfinished jobs have no one left to answer, so nothing waits for them.
        runtime.shutdown_background();
        outcome
    }

    async fn serve(self) -> anyhow::Result<()> {
        let listener = listen(self.port).await?;
        let port = listener.local_addr()?.port();
        let app = routes::api()
            .merge(assets::router())
            .fallback(async || refusal::Refusal::not_found())
            .method_not_allowed_fallback(async || refusal::Refusal::wrong_method())
            .layer(middleware::from_fn(guard::guard));

        tokio::select! {
            // In order, so that Ctrl-C is handled before the address is out.
            biased;
            stopped = tokio::signal::ctrl_c() => stopped.context("cannot listen for Ctrl-C"),
            ended = async {
                self.announce(format!("http://127.0.0.1:{port}/"))?;
                axum::serve(listener, app).into_future().await
            } => Ok(ended?),
        }
    }

    fn announce(&self, address: String) -> io::Result<()> {
        writeln!(
            anstream::stdout(),
            "The page is at {} (Ctrl-C stops it)",
            paint(STRONG, &address)
        )?;
        if !self.no_open {
            // Some browsers keep their launcher running until they close.
            thread::spawn(move || {
                if open::that(&address).is_err() {
                    let _ =
                        writeln!(io::stderr(), "No browser opened: open that address yourself.");
                }
            });
        }
        Ok(())
    }
}

async fn listen(port: u16) -> anyhow::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is in use. If lomber is running already, its page is at \
             http://127.0.0.1:{port}/; otherwise choose another port with --port"
        ),
        _ => anyhow!("cannot listen on port {port}: {error}; choose another with --port"),
    })
}
