/* The variant of the benchmark that calls the packed_buffer API, of whichever library is linked. */

#include <snisnet/packed_buffer.h>

#define VALUE(letter) , VALUE_##letter
#define VALUE_b f->u8
#define VALUE_h f->u16
#define VALUE_w f->u32
#define VALUE_q f->u64
#define VALUE_r f->raw, RAW_LENGTH
#define VALUE_s f->string
#define VALUE_S f->position, SCALE
#define VALUE_U f->position, SCALE
#define VALUE_R f->angle
#define VALUE_Q f->quaternion
#define VALUE_B8 f->u8, f->u8, f->u8, f->u8, f->u8, f->u8, f->u8, f->u8

#define TARGET(letter) , TARGET_##letter
#define TARGET_b &f->u8
#define TARGET_h &f->u16
#define TARGET_w &f->u32
#define TARGET_q &f->u64
#define TARGET_r f->raw, RAW_LENGTH
#define TARGET_s f->string, (int)sizeof f->string
#define TARGET_S &f->position, SCALE
#define TARGET_U &f->position, SCALE
#define TARGET_R &f->angle
#define TARGET_Q f->quaternion
#define TARGET_B8 &f->u8, &f->u8, &f->u8, &f->u8, &f->u8, &f->u8, &f->u8, &f->u8

static struct packed_buffer_queue queue;

/* The SNIS068 game server builds over half of its messages in this way. */
static struct packed_buffer *make_in_steps(const char *format, ...)
{
    struct packed_buffer *pb = packed_buffer_allocate(calculate_buffer_size(format));
    va_list values;
    va_start(values, format);
    packed_buffer_append_va(pb, format, values);
    va_end(values);
    return pb;
}

#define DEFINE_WORK(format, appends, extracts, fixed_size)                                         \
    static int append_##format(unsigned char *bytes, struct fields *f)                             \
    {                                                                                              \
        struct packed_buffer pb = {bytes, LARGEST_MESSAGE, 0};                                     \
        packed_buffer_append(&pb, #format FIELDS_##format(VALUE));                                 \
        return pb.buffer_cursor;                                                                   \
    }                                                                                              \
    static int extract_##format(unsigned char *bytes, struct fields *f)                            \
    {                                                                                              \
        struct packed_buffer pb = {bytes, LARGEST_MESSAGE, 0};                                     \
        packed_buffer_extract(&pb, #format FIELDS_##format(TARGET));                               \
        return pb.buffer_cursor;                                                                   \
    }                                                                                              \
    static void send_##format(struct fields *f, int in_steps)                                      \
    {                                                                                              \
        struct packed_buffer *pb;                                                                  \
        if (fixed_size)                                                                            \
            pb = (in_steps ? make_in_steps : packed_buffer_new)(#format FIELDS_##format(VALUE));   \
        else                                                                                       \
            packed_buffer_append(pb = packed_buffer_allocate(64), #format FIELDS_##format(VALUE)); \
        packed_buffer_queue_add(&queue, pb, &queue_mutex);                                         \
    }

/* Empties the queue, and returns the number of bytes that it held. */
static size_t drain(void)
{
    struct packed_buffer *combined = packed_buffer_queue_combine(&queue, &queue_mutex);
    if (!combined)
        return 0;
    size_t length = combined->buffer_size;
    packed_buffer_free(combined);
    return length;
}
