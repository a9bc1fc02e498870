#include "base.h"

#include <string.h>

#include "base/arena.h"
#include "base/builder.h"
#include "base/job.h"
#include "base/random.h"
#include "base/read/lines.h"
#include "base/text.h"
#include "expect.h"
#include "probe.h"

enum { ARENA_BYTES = 1024 };

static void test_arena_blocks(WayoutArena arena) {
    char *first = arena_take(&arena, 3, 1);
    int32_t *second = ARENA_NEW(&arena, int32_t, 4);
    EXPECT(first && second && (uintptr_t)second % 16 == 0 && (char *)second >= first + 3);
    EXPECT(second[0] == 0 && second[3] == 0);
    size_t mark = arena_mark(&arena);
    EXPECT(!arena_take(&arena, ARENA_BYTES, 1));
    EXPECT(!arena_take(&arena, SIZE_MAX / 2 + 2, 2)); // the product wraps round to 2
    EXPECT(!arena_take(&arena, SIZE_MAX, 1));
    EXPECT(arena_mark(&arena) == mark);
    arena_release(&arena, 0);
    EXPECT(arena_take(&arena, 1, 1) == first);
    arena_release(&arena, 0);
}

static void test_arena_moves(WayoutArena arena) {
    char *items = arena_take(&arena, sizeof "abc", 1);
    EXPECT(items);
    memcpy(items, "abc", sizeof "abc");
    EXPECT(arena_extend(&arena, items, sizeof "abc", 8, 1) == items);
    EXPECT(arena_take(&arena, 1, 1));
    char *moved = arena_extend(&arena, items, 8, 16, 1);
    EXPECT(moved && moved != items && strcmp(moved, "abc") == 0);
    EXPECT(!arena_extend(&arena, moved, 16, ARENA_BYTES, 1) && strcmp(moved, "abc") == 0);
    char *kept = arena_release_keeping(&arena, 0, moved, sizeof "abc");
    EXPECT(kept == items && strcmp(kept, "abc") == 0);
    arena_release(&arena, 0);
}

static void test_builder(WayoutArena arena) {
    Builder builder = {.arena = &arena};
    EXPECT(builder_text(&builder).data && builder_text(&builder).size == 0);
    builder_add_number(&builder, 0);
    builder_add_byte(&builder, ' ');
    builder_add_number(&builder, UINT64_MAX);
    EXPECT(!builder.failed && text_is(builder_text(&builder), "0 18446744073709551615"));
    EXPECT(!builder_extend(&builder, SIZE_MAX));
    builder_add(&builder, TEXT("ignored"));
    EXPECT(builder.failed && text_is(builder_text(&builder), "0 18446744073709551615"));
    arena_release(&arena, 0);
}

static void test_utf8(void) {
    EXPECT(text_first_invalid(TEXT("a\xC3\xA9\xE2\x94\x80\xF0\x9F\x90\xAA")) == 10);
    const char *const malformed[] = {
        "\x80",     "\xC0\xAF",         "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF0\x8F\xBF\xBF",
        "\xE2\x94", "\xF4\x90\x80\x80", "\xE2\x94x",    "\xFF",
    };
    // At every offset, after ASCII and after other text, since both are checked in blocks.
    char bytes[160];
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        for (size_t offset = 0; offset < sizeof bytes - 5; offset++) {
            memset(bytes, 'a', sizeof bytes);
            memcpy(bytes + offset, malformed[i], strlen(malformed[i]));
            EXPECT(text_first_invalid((WayoutText){bytes, sizeof bytes}) == offset);
            for (size_t at = offset % 2; at < offset; at += 2) {
                bytes[at] = '\xC3';
                bytes[at + 1] = '\xA9';
            }
            EXPECT(text_first_invalid((WayoutText){bytes, sizeof bytes}) == offset);
        }
    EXPECT(text_first_invalid(TEXT("a\xE2\x94")) == 1);
    EXPECT(text_next_character(TEXT("\xF0\x9F\x90\xAA"), &(size_t){0}) == 0x1F42A);
}

static void test_text(void) {
    EXPECT(text_is(text_trim(TEXT("\xC2\xA0 a b\t\xE2\x80\x8B")), "a b"));
    EXPECT(text_trim(TEXT("  ")).size == 0);
    size_t offset = 0;
    uint64_t number;
    EXPECT(text_next_number(TEXT("042x"), &offset, &number) && number == 42 && offset == 3);
    EXPECT(!text_next_number(TEXT("042x"), &offset, &number));
    EXPECT(text_next_number(TEXT("99999999999999999999999"), &(size_t){0}, &number));
    EXPECT(number == UINT64_MAX);
}

static void test_quoting(void) {
    EXPECT(strcmp(text_quote(TEXT("a\x1B\xC2\x9B\xFF")).string, "\"aU+001BU+009BU+FFFD\"") == 0);
    char camels[100];
    for (size_t i = 0; i < sizeof camels; i++)
        camels[i] = "\xF0\x9F\x90\xAA"[i % 4];
    Quoted cut = text_quote((WayoutText){camels, sizeof camels});
    EXPECT(text_first_invalid(text_of(cut.string)) == strlen(cut.string));
    EXPECT(strstr(cut.string, "...\""));
}

static void test_lines(void) {
    WayoutText text = TEXT("\xEF\xBB\xBF"
                           "one\r\n\rlonger than one vector\n\xC3\xA9x");
    const char *const expected[] = {"one", "", "longer than one vector", "\xC3\xA9x"};
    Lines lines = lines_of(text);
    Line line;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(expected); i++)
        EXPECT(lines_next(&lines, &line) && text_is(line.text, expected[i]) &&
               line.number == i + 1);
    EXPECT(!lines_next(&lines, &line));
    WayoutPlace place = text_place(text, text.size - 1);
    EXPECT(place.row == 4 && place.column == 2);
}

static void test_options(void) {
    WayoutJob job = {0};
    EXPECT(wayout_set_option(&job, TEXT("start"), TEXT("3, 14")) == WAYOUT_OK);
    EXPECT(job.options.start.row == 3 && job.options.start.column == 14);
    EXPECT(wayout_set_option(&job, TEXT("seed"), TEXT("4294967295")) == WAYOUT_OK);
    EXPECT(job.options.seed == UINT32_MAX);
    const char *const refused[][2] = {
        {"start", "0,1"}, {"start", "1"},         {"start", "1,2,3"}, {"effort", "hard"},
        {"size", "0"},    {"seed", "4294967296"}, {"size", "-1"},     {"colour", "red"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        EXPECT(wayout_set_option(&job, text_of(refused[i][0]), text_of(refused[i][1])) ==
               WAYOUT_BAD_INPUT);
        EXPECT(strcmp(job.error.code, "bad-option") == 0);
    }
}

static void test_notes_never_overflow(void) {
    WayoutJob job = {0};
    for (size_t i = 0; i < sizeof job.notes; i++)
        job_note(&job, "note %zu", i);
    EXPECT(job.notes_size <= sizeof job.notes && job.notes[job.notes_size - 1] == '\n');
    EXPECT(text_starts_with((WayoutText){job.notes, job.notes_size}, "note 0\nnote 1\n"));
}

// Seeds are shared between people, so the sequence must stay SplitMix64's.
static void test_random(void) {
    EXPECT(random_next(&(Random){0}) == 0xE220A8397B1DCDAF);
}

void test_base(void) {
    WayoutArena arena = probe_memory(ARENA_BYTES);
    test_arena_blocks(arena);
    test_arena_moves(arena);
    test_builder(arena);
    free(arena.base);
    test_utf8();
    test_text();
    test_quoting();
    test_lines();
    test_options();
    test_notes_never_overflow();
    test_random();
}
