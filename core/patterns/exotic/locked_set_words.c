#include "patterns/exotic/locked_sets.h"
#include "step/result_words.h"

/* The digits that have a link in a house. */
static Digits linked_in(const Draft *draft, int house)
{
    Digits digits = 0;
    for (const Part *part = draft->parts; part < draft->parts + draft->part_count; part++)
        if (part->role == GEMOKU_ROLE_COVER && part->houses >> house & 1)
            digits |= part->digits;
    return digits;
}

static void say_links(Explanation *explanation, const Draft *draft)
{
    Cells cells = draft_part(draft, GEMOKU_ROLE_SET).cells;
    Term size = NUMBER(cells_count(cells));
    int total = 0;
    for (const Part *part = draft->parts; part < draft->parts + draft->part_count; part++) {
        if (part->role != GEMOKU_ROLE_COVER)
            continue;
        total += bits_count(part->houses);
        SAY(next_frame(explanation), "Their {}s all lie in {}, so {} fills at most {} of them",
            DIGITS(part->digits), HOUSES_AND(part->houses), DIGITS(part->digits),
            count_of(bits_count(part->houses)));
        SAY_CHOSEN(&explanation->reasoning, total > bits_count(part->houses) ? ": {} so far." : ".",
                   NUMBER(total));
        show_houses(explanation, GEMOKU_ROLE_COVER, part->houses);
        show_candidates(explanation, GEMOKU_ROLE_SET, part->digits, cells);
    }
    SAY(next_frame(explanation),
        "That is only just enough for {} cells. So each of those houses has its digit in one of "
        "the "
        "cells, and nowhere else.",
        size);
    if (candidates_cells(&draft->proof.eliminations) & cells)
        say(next_frame(explanation), "A digit in a cell that lies in two of its houses would use "
                                     "up both, and leave too few.");
    say_result(explanation, "So ", draft);

    Words *idea = &explanation->idea;
    SAY(idea, "The {} cells {} can take only", size, CELLS(cells));
    const char *comma = "";
    FOR_EACH_BIT(house, draft_part(draft, GEMOKU_ROLE_COVER).houses) {
        SAY(idea, "{} {} in {}", TEXT(comma), DIGITS(linked_in(draft, house)), HOUSE(house));
        comma = ",";
    }
    SAY(idea, ". That makes {} digits, so the cells need them all.", size);
}

void explain_msls(Explanation *explanation, const Draft *draft, const Position *position)
{
    Cells cells = draft_part(draft, GEMOKU_ROLE_SET).cells;
    Houses rows = touched_houses(cells) & ROW_HOUSES,
           columns = touched_houses(cells) & COLUMN_HOUSES;
    Cells crossings = 0;
    FOR_EACH_BIT(row, rows)
        FOR_EACH_BIT(column, columns)
            crossings |= house_cells(row) & house_cells(column) & position->open;
    Term size = NUMBER(cells_count(cells));
    if (crossings == cells)
        SAY(&explanation->nudge, "Look at the open cells where {} cross {}.", HOUSES_AND(rows),
            HOUSES_AND(columns));
    else
        SAY(&explanation->nudge, "Look for a cross of open cells in each of {}.",
            HOUSES_AND(touched_houses(cells) & BOX_HOUSES));
    SAY(&explanation->where,
        "MSLS, a Multi-Sector Locked Set: take the {} cells {}. For each digit, how few houses "
        "hold all of "
        "its places in them? Add those up.",
        size, CELLS(cells));

    /* As the forum has it: 16 cells r1378c2568; 16 links 14r1 27r3 ... */
    SAY(&explanation->pattern, "MSLS: {} cells {}; {} links", size, CELLS(cells), size);
    FOR_EACH_BIT(house, draft_part(draft, GEMOKU_ROLE_COVER).houses)
        SAY(&explanation->pattern, " {}{}", DIGITS(linked_in(draft, house)), HOUSES(1U << house));

    SAY(next_frame(explanation), "The {} cells {} each need a digit.", size, CELLS(cells));
    show_role(explanation, draft, GEMOKU_ROLE_SET);
    say_links(explanation, draft);
}

/* As the forum has it: (27=38)r2c13 - (38=16)r2c79 - (16=39)r13c8 ... - loop. Each arm is entered
 * by the digits of one house, and left by those of the next. */
static void write_loop(Words *words, const Draft *draft, Cells cells, Cells corners)
{
    int corner = cells_first(corners);
    for (int side = 0; side < 4; side++) {
        int line = side % 2 ? FIRST_COLUMN + cell_column(corner) : FIRST_ROW + cell_row(corner);
        int next = cells_first(corners & house_cells(line) & ~cell_bit(corner));
        int box = FIRST_BOX + cell_box(corner), next_box = FIRST_BOX + cell_box(next);
        Term along = DIGITS(linked_in(draft, line));
        SAY(words, "({}={}){} - ({}={}){} - ", DIGITS(linked_in(draft, box)), along,
            CELLS(cells & house_cells(line) & house_cells(box)), along,
            DIGITS(linked_in(draft, next_box)),
            CELLS(cells & house_cells(line) & house_cells(next_box)));
        corner = next;
    }
    say(words, "loop");
}

void explain_sk_loop(Explanation *explanation, const Draft *draft, const Position *position)
{
    (void)position;
    Cells cells = draft_part(draft, GEMOKU_ROLE_SET).cells;
    Cells corners = draft_part(draft, GEMOKU_ROLE_HINGE).cells;
    Houses houses = touched_houses(corners);
    SAY(&explanation->nudge, "Look for a cross of open cells in each of {}.",
        HOUSES_AND(houses & BOX_HOUSES));
    SAY(&explanation->where,
        "SK Loop: {} are the centres of four crosses within their boxes. Follow the digits of the "
        "arms round the loop, through {}.",
        CELLS_AND(corners), HOUSES_AND(houses));
    say(&explanation->pattern, "SK Loop: ");
    write_loop(&explanation->pattern, draft, cells, corners);
    SAY(next_frame(explanation),
        "Within their boxes, {} each have two more cells in their row and two in their column. "
        "Those 16 cells each need a digit.",
        CELLS_AND(corners));
    show_role(explanation, draft, GEMOKU_ROLE_HINGE);
    show_role(explanation, draft, GEMOKU_ROLE_SET);
    say_links(explanation, draft);
}
