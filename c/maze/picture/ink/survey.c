// The tones and their widths are those of the picture's core, so that a title, a frame or a dark
// surround has no say in them. The ground is found by area. The figure is found by outline: each
// stroke that a sampled line crosses casts one vote, for its strongest pixel, so that thin walls
// outvote a large logo and their blurred edges do not count.
#include "maze/picture/ink/survey.h"

#include "maze/picture/ink/histogram.h"
#include "maze/picture/ink/lines.h"

enum {
    LEAST_CONTRAST = 48,
    MOST_NEUTRAL_CHROMA = 60,
    BIN_BITS = 3,
    COLOUR_BINS = 1 << 3 * BIN_BITS,
};

typedef struct {
    ColourSum sums[COLOUR_BINS];
} ColourVotes;

static void vote_for(ColourVotes *votes, PixelColour colour) {
    enum { SHIFT = 8 - BIN_BITS };
    colour_add(&votes->sums[(colour.red >> SHIFT) << 2 * BIN_BITS |
                            (colour.green >> SHIFT) << BIN_BITS | colour.blue >> SHIFT],
               colour);
}

static PixelColour commonest(const ColourVotes *votes) {
    ColourSum best = {0};
    for (size_t i = 0; i < COLOUR_BINS; i++)
        best = votes->sums[i].count > best.count ? votes->sums[i] : best;
    return colour_mean(best);
}

// White walls on transparency show only on black, and black ones only on white.
static uint8_t backdrop_for(const SampledLines *lines) {
    int64_t lead_of_black = 0;
    FOR_LINES (line, lines)
        for (int32_t at = 0, on_black = 0, on_white = 0; at < line->length;
             at += line->length / 256 | 1) {
            const uint8_t *bytes = picture_bytes(line->page->pixels, line_place(line, at));
            int32_t grey = colour_grey((PixelColour){bytes[0], bytes[1], bytes[2]});
            int32_t black = grey * bytes[3] / 255, white = black + 255 - bytes[3];
            lead_of_black += at ? abs(black - on_black) - abs(white - on_white) : 0;
            on_black = black;
            on_white = white;
        }
    return lead_of_black > 0 ? 0 : UINT8_MAX;
}

// The percentage of the greys that lie within `radius` of the two highest peaks.
static uint32_t peak_share(const Histogram *greys, int32_t radius, int32_t *peak) {
    uint32_t first = 0, second = 0;
    for (int32_t grey = 0; grey < HISTOGRAM_BINS; grey++) {
        uint32_t count = histogram_near(greys, grey, radius);
        *peak = count > first ? grey : *peak;
        first = count > first ? count : first;
    }
    for (int32_t grey = 0; grey < HISTOGRAM_BINS; grey++) {
        uint32_t count = histogram_near(greys, grey, radius);
        second = abs(grey - *peak) >= 48 + 3 * radius && count > second ? count : second;
    }
    return (uint32_t)(100 * ((uint64_t)first + second) / greys->total);
}

// Evenly lit paper has a narrow peak too, but is seldom white or black. Blur, dithering and JPEG
// widen a drawing's peaks.
static PictureFlatness flatness_of(const Histogram *greys) {
    enum { DARKEST_PAPER = 70, LIGHTEST_PAPER = 225 };
    int32_t peak = 0;
    uint32_t wide = peak_share(greys, 20, &peak), narrow = peak_share(greys, 6, &peak);
    bool has_two_tones = wide >= 85 && percent(histogram_near(greys, peak, 20), greys->total) < 75;
    if (peak > DARKEST_PAPER && peak < LIGHTEST_PAPER)
        return narrow >= 90 ? FLAT : has_two_tones ? NEARLY_FLAT : SHADED;
    return narrow >= 60 || (wide >= 85 && peak <= DARKEST_PAPER) ? FLAT
           : wide >= 55                                          ? NEARLY_FLAT
                                                                 : SHADED;
}

// Sets the ground and the flatness.
static void measure_areas(const SampledLines *lines, PictureSurvey *survey) {
    ColourVotes votes = {0};
    Histogram greys = {0};
    FOR_LINES (line, lines)
        for (int32_t at = 0; at < line->length; at += line->length / 512 | 1) {
            PixelColour colour = line_colour(line, at);
            vote_for(&votes, colour);
            histogram_add(&greys, colour_grey(colour));
        }
    survey->ground = commonest(&votes);
    survey->flatness = flatness_of(&greys);
}

static PixelColour figure_of(const SampledLines *lines, PixelColour ground) {
    ColourVotes votes = {0};
    ColourSum neutral = {0};
    int64_t strokes = 0;
    PixelColour peak = ground;
    FOR_LINES (line, lines)
        for (int32_t at = 0, strongest = 0; at <= line->length; at++) {
            PixelColour colour = at < line->length ? line_colour(line, at) : ground;
            if (colour_difference(colour, ground) >= LEAST_CONTRAST) {
                int32_t strength = abs(colour.red - ground.red) + abs(colour.green - ground.green) +
                                   abs(colour.blue - ground.blue);
                peak = strength > strongest ? colour : peak;
                strongest = larger(strongest, strength);
            } else if (strongest) {
                vote_for(&votes, peak);
                if (colour_chroma(peak) <= MOST_NEUTRAL_CHROMA)
                    colour_add(&neutral, peak);
                strokes++;
                strongest = 0;
            }
        }
    // Where many strokes are grey, those of a strong colour are something other than the figure.
    return percent(neutral.count, strokes) >= 40 ? colour_mean(neutral) : commonest(&votes);
}

INLINE bool shows_figure(const PictureSurvey *survey, const SampledLine *line, int32_t at) {
    PixelColour colour = line_colour(line, at);
    return colour_difference(colour, survey->figure) < colour_difference(colour, survey->ground);
}

// The strokes at either end of a line are cut short, and are left out. Returns how often the tone
// changes.
static int64_t measure_widths(const SampledLines *lines, PictureSurvey *survey) {
    Histogram widths[2] = {0};
    int64_t edges = 0;
    FOR_LINES (line, lines) {
        bool figure = shows_figure(survey, line, 0);
        for (int32_t at = 1, began = 0; at < line->length; at++)
            if (shows_figure(survey, line, at) != figure) {
                if (began > 0)
                    histogram_add(&widths[figure], at - began);
                edges++;
                began = at;
                figure = !figure;
            }
    }
    survey->ground_width = larger(histogram_percentile(&widths[false], 30), 1);
    survey->figure_width = larger(histogram_percentile(&widths[true], 30), 1);
    survey->finest =
        smaller(histogram_percentile(&widths[false], 10), histogram_percentile(&widths[true], 10));
    return edges;
}

// The edges at which a line `grain` pixels away changes the opposite way, as in a chequer.
static int64_t count_corners(const SampledLines *lines, const PictureSurvey *survey,
                             int32_t grain) {
    int64_t corners = 0;
    FOR_LINES (line, lines) {
        SampledLine beside = *line;
        beside.index = larger(line->index - grain, 1);
        bool figure = shows_figure(survey, line, 0);
        for (int32_t at = 1; at < line->length; at++)
            if (shows_figure(survey, line, at) != figure) {
                corners += shows_figure(survey, &beside, at - 1) != figure &&
                           shows_figure(survey, &beside, at) == figure;
                figure = !figure;
            }
    }
    return corners;
}

// Noise is all edges. A quarter of them are corners, and hardly any in a drawing. Grains of more
// than a pixel may be obstacles, unless they are very many and every other one differs from the
// last, which leaves no way across.
static bool is_noise(const SampledLines *lines, const PictureSurvey *survey, int64_t edges) {
    enum { MANY_GRAINS = 64 };
    int32_t grain = smaller(survey->ground_width, survey->figure_width);
    int64_t length = 0;
    FOR_LINES (line, lines)
        length += line->length;
    int64_t changes = percent(edges * grain, length);
    bool is_restless =
        grain == 1 ? changes > 16 : changes > 45 && length / lines->count >= MANY_GRAINS * grain;
    return is_restless && percent(count_corners(lines, survey, grain), edges) > 16;
}

PictureSurvey survey_picture(WayoutPixels pixels) {
    PictureSurvey survey = {.page = {pixels, UINT8_MAX, 1, picture_box(pixels)}};
    SampledLines lines;
    lines_sample(&survey.page, survey.page.window, &lines);
    survey.page.backdrop = backdrop_for(&lines);
    measure_areas(&lines, &survey);
    PictureSurvey whole = survey;
    lines_sample(&survey.page, lines_core(&lines), &lines);
    measure_areas(&lines, &survey);
    // Margins of the ground's colour show the light better than the core does. Others hide it, but
    // the light on a photo is always more even over its core than over all of it.
    if (colour_difference(survey.ground, whole.ground) < LEAST_CONTRAST)
        survey.flatness = whole.flatness;
    else if (survey.flatness > whole.flatness)
        survey.flatness--;
    survey.figure = figure_of(&lines, survey.ground);
    int64_t edges = measure_widths(&lines, &survey);
    if (is_noise(&lines, &survey, edges))
        survey.flatness = GRAINY;
    return survey;
}
