#include "board/bits.h"
#include "grid/rows/row.h"

enum { MOST_LETTERS = 4 };

/* Any ASCII sign or letter may annotate. Beyond ASCII a character might be a digit of some script,
 * so only these do: Latin-1's signs, daggers and other punctuation, arrows, shapes and stars. */
static bool is_annotation(Span character)
{
    return is_in(*character.start, "!-~\xc2") ||
           (*character.start == '\xe2' && is_in(span_at(character, 1), "\x80\x86\x96-\x9c"));
}

static TokenKind lone_digit_kind(Span word)
{
    Span before = span_take(&word, "^" ANY_DIGIT), after = {word.start + 1, word.end};
    if (span_has(before, '<') && span_has(after, '>'))
        return before.end[-1] == '+' ? TOKEN_PLACED : TOKEN_GIVEN;
    if (!span_length(after) && span_is(before, "u|+") && *before.start != 'U')
        return TOKEN_ENTERED;
    bool bracketed = span_is(after, span_is(before, "(") ? ")" : "]") && span_is(before, "(|[");
    return bracketed ? TOKEN_DIGIT : TOKEN_ANNOTATED;
}

bool sukaku_fits(Span cells)
{
    int place = 0;
    for (; cells.start < cells.end; place += !is_in(*cells.start++, " \t\n"))
        if (*cells.start != '1' + place % 9 && !is_in(*cells.start, " \t\n" ANY_BLANK))
            return false;
    return place % 9 == 0;
}

Token token_from_word(Span word)
{
    if (span_length(word) == 1 && is_digit(*word.start))
        return (Token){(uint16_t)digit_bit(*word.start - '0'), TOKEN_DIGIT, true};
    if (span_length(word) == 1)
        return (Token){0, is_in(*word.start, ANY_BLANK) ? TOKEN_BLANK : TOKEN_STRAY, true};
    if (span_is(word, "{}"))
        return (Token){0, TOKEN_NO_MARKS, true};
    bool zero_is_blank = span_length(word) == 9 && sukaku_fits(word);
    bool good = zero_is_blank ||
                (span_count(word, ANY_LETTER) <= MOST_LETTERS && !span_holds(word, "0|.."));
    Token token = {.kind = TOKEN_MARKS, .ascending = true};
    for (Span rest = word; good && rest.start < rest.end;) {
        Span character = span_take_character(&rest);
        Digits digit = is_digit(*character.start) ? digit_bit(*character.start - '0') : 0;
        good = !(token.digits & digit) && is_annotation(character);
        token.ascending &= !digit || digit > token.digits;
        token.digits |= (uint16_t)digit;
    }
    if (bits_single(token.digits))
        token.kind = (uint8_t)lone_digit_kind(word);
    return good && token.digits ? token : (Token){.kind = TOKEN_STRAY};
}

Token token_from_field(Span field)
{
    if (span_is(field, "|-1|null|none|nil"))
        return (Token){0, TOKEN_BLANK, true};
    Span tail = {field.start + 1, field.end};
    if (is_figure(*field.start) && span_starts_with(tail, ".0|,0|e") && tail.end[-1] == '0' &&
        !span_count(tail, "^.,0eE+-"))
        field.end = tail.start;
    return token_from_word(field);
}

void row_add(Row *row, Token token, Span text)
{
    static const char kinds[] = {'-', '*', '_', '\0', '.'};
    if (token.kind == TOKEN_BLANK) {
        const char *kind =
            span_length(text) > 1 ? NULL : memchr(kinds, span_at(text, 0), sizeof kinds);
        row->blanks |= 1U << (kind ? (size_t)(kind - kinds) : sizeof kinds);
    } else if (token.kind != TOKEN_STRAY) {
        row->filled++;
    } else if (!row->strays++) {
        row->stray = quote(text);
        row->stray_cell = row->count;
        row->stray_kind = span_count(text, "^\x80-\xbf") == 1 ? "character" : "text";
    }
    if (token.kind == TOKEN_STRAY && row->strays == row->repeated_strays + 1 &&
        row->count < ROW_CAPACITY)
        row->repeated_strays += !strcmp(quote(text).text, row->stray.text);
    if (token.kind == TOKEN_STRAY)
        row->high_digits += span_length(text) == 1
                                ? is_in(*text.start, "A-Y")
                                : span_length(text) == 2 && span_number(text) > 9;
    if (row->count++ < ROW_CAPACITY)
        row->cells[row->count - 1] = token;
}
