#include "driver/include_graph.h"

#include "support/stream.h"

void include_graph_ask(IncludeGraph *graph, const Strings *directives)
{
    vector_each (const char *const, directive, directives) {
        uint32_t *line = name_map_at(graph->arena, &graph->line_of_directive, *directive);
        if (*line == NONE)
            *line = vector_push(graph->arena, &graph->directives, *directive);
    }
}

static void transfer_inclusions(Stream *stream, Inclusions *inclusions)
{
    STREAM_LENGTH(stream, inclusions);
    vector_each (Inclusion, inclusion, inclusions) {
        STREAM_VALUE(stream, inclusion->includer);
        STREAM_VALUE(stream, inclusion->header);
        STREAM_VALUE(stream, inclusion->size);
        STREAM_VALUE(stream, inclusion->line);
        stream_string(stream, &inclusion->import);
    }
}

static void preprocess(void *context, uint32_t job, Arena *arena, Text *reply)
{
    const IncludeGraph *graph = (const IncludeGraph *)context + job;
    EditedFile source = {.path = graph->compilation->path};
    vector_each (const char *const, directive, &graph->directives)
        text_append_format(arena, &source.contents, "%s\n", *directive);
    Compilation compilation = *graph->compilation;
    compilation.edited_files = (EditedFiles){&source, .count = 1};
    Inclusions inclusions = frontend_list_inclusions(arena, &compilation);
    transfer_inclusions(&(Stream){arena, "", .output = reply}, &inclusions);
}

static void add_inclusion(IncludeGraph *graph, Map *index_of_header, const Inclusion *inclusion)
{
    uint32_t *slot = map_at(graph->arena, index_of_header, inclusion->header);
    if (*slot == NONE)
        *slot = vector_push(graph->arena, &graph->headers, (IncludedHeader){.size = inclusion->size});
    uint32_t header = *slot;
    if (*inclusion->import && !graph->headers.items[header].import)
        graph->headers.items[header].import = text_format(graph->arena, "%s", inclusion->import);
    uint32_t includer = map_get(index_of_header, inclusion->includer);
    if (includer != NONE)
        vector_push(graph->arena, &graph->headers.items[includer].included, header);
    else if (inclusion->line - 1 < graph->directives.count)
        graph->header_of_line[inclusion->line - 1] = header;
}

static void receive(void *context, uint32_t job, const Text *reply, const char *failure)
{
    IncludeGraph *graph = (IncludeGraph *)context + job;
    graph->header_of_line = vector_of_none(graph->arena, graph->directives.count);
    if (failure)
        return;
    Inclusions inclusions = {0};
    transfer_inclusions(&(Stream){graph->arena, "", .input = *reply}, &inclusions);
    Map index_of_header = {0};
    vector_each (const Inclusion, inclusion, &inclusions)
        add_inclusion(graph, &index_of_header, inclusion);
}

void include_graph_build(IncludeGraph *graphs, uint32_t count, WorkerLimits limits)
{
    workers_run(&(Workers){preprocess, receive, graphs, count, limits, .is_serial = true});
}

static void visit(const IncludeGraph *graph, uint32_t header, bool *is_reached, Indices *reached)
{
    if (header == NONE || is_reached[header])
        return;
    is_reached[header] = true;
    vector_push(graph->arena, reached, header);
    vector_each (const uint32_t, included, &graph->headers.items[header].included)
        visit(graph, *included, is_reached, reached);
}

Indices include_graph_reach(const IncludeGraph *graph, const Strings *directives)
{
    Indices reached = {0};
    bool *is_reached = arena_array(graph->arena, bool, graph->headers.count);
    vector_each (const char *const, directive, directives)
        visit(graph, graph->header_of_line[name_map_get(&graph->line_of_directive, *directive)], is_reached,
              &reached);
    return reached;
}
