/* The values that every side sends, and where it puts those that it receives. */

#include <stdint.h>

#define SCALE 2400000
#define RAW_LENGTH 24
#define LARGEST_MESSAGE 256

/* A pointer to one of these keeps the compiler from knowing any value. Each use is a load or a
 * store of its own, as if the fields of a message were all different. */
struct fields {
    volatile uint8_t u8;
    volatile uint16_t u16;
    volatile uint32_t u32;
    volatile uint64_t u64;
    volatile double position, angle;
    float quaternion[4];
    char raw[RAW_LENGTH], string[20];
};
