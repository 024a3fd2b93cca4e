//! Uploading through the real bootloaders.
