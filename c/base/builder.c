#include "base/builder.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/arena.h"
#include "base/text.h"

enum { FIRST_CAPACITY = 256 };

char *builder_extend(Builder *builder, size_t size) {
    if (!builder->failed && (!builder->data || size > builder->capacity - builder->size)) {
        size_t capacity = builder->size + size + builder->size / 2 + FIRST_CAPACITY;
        char *data = size > WAYOUT_MAX_MEMORY_BYTES ? NULL
                                                    : arena_extend(builder->arena, builder->data,
                                                                   builder->capacity, capacity, 1);
        builder->failed = !data;
        if (data) {
            builder->data = data;
            builder->capacity = capacity;
        }
    }
    if (builder->failed)
        return NULL;
    builder->size += size;
    return builder->data + builder->size - size;
}

void builder_add(Builder *builder, WayoutText text) {
    char *room = builder_extend(builder, text.size);
    if (room && text.size)
        memcpy(room, text.data, text.size);
}

void builder_add_byte(Builder *builder, char byte) {
    char *room = builder_extend(builder, 1);
    if (room)
        *room = byte;
}

void builder_add_number(Builder *builder, uint64_t number) {
    char digits[MOST_DIGITS];
    builder_add(builder, text_put_number(digits + sizeof digits, number));
}

// The first try goes into whatever room is left, which is nearly always enough.
void builder_print(Builder *builder, const char *format, ...) {
    va_list arguments;
    for (size_t wanted = 1; builder_extend(builder, wanted);) {
        builder->size -= wanted;
        size_t room = builder->capacity - builder->size;
        va_start(arguments, format);
        size_t size = (size_t)vsnprintf(builder->data + builder->size, room, format, arguments);
        va_end(arguments);
        if (size < room) {
            builder->size += size;
            return;
        }
        wanted = size + 1;
    }
}
