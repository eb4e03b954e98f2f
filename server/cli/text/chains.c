/* The commands `links` and `verify`. */
#include "cli/text/views.h"

void render_link_list(const Sheet *sheet, const Request *request, const void *result)
{
    enum { LINK_WIDTH = 26 };
    const gemoku_link_list *list = result;
    Buffer *out = sheet->out;
    if (!list->strong_count)
        buffer_printf(out, "There is no strong link.\n");
    for (const gemoku_strong_link *link = list->strong; link < list->strong + list->strong_count;
         link++) {
        size_t start = out->length;
        render_node(out, &link->nodes[0]);
        buffer_printf(out, " = ");
        render_node(out, &link->nodes[1]);
        size_t width = out->length - start;
        buffer_printf(out, "%*s  in ", width < LINK_WIDTH ? (int)(LINK_WIDTH - width) : 0, "");
        render_support(out, &link->rests_on);
        buffer_printf(out, "%s\n", link->also_weak ? "" : "; both may be true");
    }
    if (!request->node)
        return;
    buffer_printf(out, "\nWeak links of ");
    append_printable(out, bytes_of(request->node));
    buffer_printf(out, ":%s\n", list->weak_count ? "" : " none");
    for (size_t i = 0; i < list->weak_count; i++) {
        buffer_printf(out, "- ");
        render_node(out, &list->weak[i]);
        buffer_printf(out, "\n");
    }
}

bool is_not_valid(const Request *request, const void *result)
{
    return !verdict_for(request, result).valid;
}

void render_verdict(const Sheet *sheet, const Request *request, const void *result)
{
    gemoku_verdict verdict = verdict_for(request, result);
    Buffer *out = sheet->out;
    if (!verdict.valid) {
        sheet_inked(sheet, INK_FALSE, bytes_of("Not valid"));
        if (verdict.fault_link)
            buffer_printf(out, " at link %d", verdict.fault_link);
        if (verdict.fault_line > 1)
            buffer_printf(out, "%s line %zu", verdict.fault_link ? " in" : " at",
                          verdict.fault_line);
        buffer_printf(out, ".\n");
        sheet_paragraph(sheet, 0, verdict.fault_detail);
        return;
    }
    sheet_inked(sheet, INK_TRUE, bytes_of("Valid"));
    buffer_printf(out, verdict.placement_count + verdict.elimination_count
                           ? ". It proves "
                           : ", but it places and eliminates nothing");
    render_conclusions(out, verdict.placements, verdict.placement_count, verdict.eliminations,
                       verdict.elimination_count);
    buffer_printf(out, "%s.\n", verdict.assumes_unique ? ", if the puzzle has one solution" : "");
    if (verdict.finishes)
        buffer_printf(out, "Then the %s solve it.\n", gemoku_simplify_name(verdict.finishes));
}
