//! What the jury writes to be taken elsewhere: submissions, statements and problem packages.

mod bundle;
mod ejudge;
mod english;
mod latex;
mod package;
mod rights;
mod statement;

pub use bundle::bundle;
pub use package::{PackageOptions, package, package_with};
pub use rights::Rights;
pub use statement::{statement, statement_html};
