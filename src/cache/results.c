#include "cache/results.h"

static void transfer_location(Stream *stream, Location *location)
{
    stream_string(stream, &location->path);
    STREAM_VALUE(stream, location->line);
    STREAM_VALUE(stream, location->column);
    STREAM_VALUE(stream, location->end_line);
    STREAM_VALUE(stream, location->end_column);
}

static void transfer_steps(Stream *stream, Witness *steps)
{
    STREAM_LENGTH(stream, steps);
    vector_each (Step, step, steps) {
        transfer_location(stream, &step->location);
        stream_string(stream, &step->message);
    }
}

static void transfer_remedy(Stream *stream, Remedy *remedy)
{
    uint32_t annotation = remedy->annotation;
    const char *obstacle = remedy->obstacle ? remedy->obstacle : "";
    STREAM_VALUE(stream, annotation);
    STREAM_VALUE(stream, remedy->parameter);
    stream_string(stream, &obstacle);
    STREAM_LENGTH(stream, &remedy->calls);
    vector_each (Location, call, &remedy->calls)
        transfer_location(stream, call);
    STREAM_LENGTH(stream, &remedy->markings);
    vector_each (Marking, marking, &remedy->markings) {
        transfer_location(stream, &marking->location);
        stream_string(stream, &marking->name);
        STREAM_VALUE(stream, marking->annotation);
    }
    remedy->annotation = annotation <= ANNOTATION_AUDIT ? (Annotation)annotation : ANNOTATION_NONE;
    remedy->obstacle = *obstacle ? obstacle : NULL;
}

static void transfer_finding(Stream *stream, Finding *finding)
{
    uint32_t rule = stream->output ? checks_index(finding->rule) : 0;
    STREAM_VALUE(stream, rule);
    finding->rule = checks_rule(rule < checks_rule_count() ? rule : 0);
    finding->level = finding->rule->level;
    uint32_t is_harmless = finding->is_harmless;
    STREAM_VALUE(stream, is_harmless);
    finding->is_harmless = is_harmless;
    stream_bytes(stream, &finding->cluster, sizeof finding->cluster);
    transfer_location(stream, &finding->location);
    stream_string(stream, &finding->message);
    stream_string(stream, &finding->function);
    transfer_steps(stream, &finding->witness);
    transfer_remedy(stream, &finding->remedy);
}

bool results_transfer(Stream *stream, Results *results)
{
    STREAM_VALUE(stream, results->counts.functions);
    transfer_steps(stream, &results->counts.limits_hit);
    STREAM_LENGTH(stream, &results->findings.list);
    vector_each (Finding, finding, &results->findings.list)
        transfer_finding(stream, finding);
    return stream->output || stream_is_whole(stream);
}
