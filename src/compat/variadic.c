/* The variadic entry points, which stable Rust cannot define. */
