/* Shared by the C files of this folder. */

#ifndef SNISNET_INTERNAL_H
#define SNISNET_INTERNAL_H

/* Marks a function, C or Rust, that only the library calls: the linker then leaves it out of the
 * exports and calls it directly. */
#define INTERNAL __attribute__((visibility("hidden")))

#endif
