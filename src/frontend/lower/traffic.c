// Runs LLVM's own optimiser, and reads off which of ARC's retains and releases it leaves in loops.
#include "frontend/lower/lower.h"
#include "frontend/lower/lowering.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Transforms/PassBuilder.h>

// Clang adds the two ARC passes to the same pipeline.
static const char PIPELINE[] = "function(objc-arc-expand),default<O2>,function(objc-arc)";

enum { DEEPEST_ADDRESS = 6 };

// A loop is taken whole, with its inner ones: the blocks that can each get to the others.
typedef struct {
    ModuleLowering *module;
    Arena arena;
    Map positions; // by block: where it is in `open`
    Map loops;     // by block that is done with: a number that it shares with the rest of its loop, or 0
    VECTOR(LLVMBasicBlockRef) open;
    uint32_t loop_count;
} Search;

// Tarjan's algorithm. Returns the lowest position in `open` that the block reaches.
static uint32_t find_loops(Search *search, LLVMBasicBlockRef block)
{
    uint32_t position = vector_push(&search->arena, &search->open, block);
    *map_at(&search->arena, &search->positions, lowering_key(block)) = position;
    uint32_t lowest = NONE;
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block);
    for (unsigned index = 0; index < LLVMGetNumSuccessors(terminator); index++) {
        LLVMBasicBlockRef next = LLVMGetSuccessor(terminator, index);
        if (map_get(&search->loops, lowering_key(next)) != NONE)
            continue;
        uint32_t reached = map_get(&search->positions, lowering_key(next));
        reached = reached == NONE ? find_loops(search, next) : reached;
        lowest = reached < lowest ? reached : lowest;
    }
    if (lowest < position)
        return lowest;
    uint32_t loop = lowest == position ? ++search->loop_count : 0;
    while (search->open.count > position)
        *map_at(&search->arena, &search->loops, lowering_key(vector_pop(&search->open))) = loop;
    return NONE;
}

static uint32_t loop_of(const Search *search, LLVMValueRef value)
{
    uint32_t loop = LLVMIsAInstruction(value)
                        ? map_get(&search->loops, lowering_key(LLVMGetInstructionParent(value)))
                        : 0;
    return loop == NONE ? 0 : loop;
}

static bool is_call(LLVMValueRef value)
{
    return LLVMIsACallInst(value) || LLVMIsAInvokeInst(value);
}

static bool calls(LLVMValueRef value, const char *prefix)
{
    return is_call(value) && text_starts_with(lower_name(LLVMGetCalledValue(value)), prefix);
}

static bool is_retain(LLVMValueRef value)
{
    const char *name = is_call(value) ? lower_name(LLVMGetCalledValue(value)) : "";
    return text_equal(name, "llvm.objc.retain") ||
           text_equal(name, "llvm.objc.retainAutoreleasedReturnValue");
}

// A call may carry the retain of its result along, as an operand bundle.
static bool yields_retained(LLVMValueRef value)
{
    return calls(value, "llvm.objc.loadWeakRetained") || (is_call(value) && LLVMGetNumOperandBundles(value));
}

static LLVMValueRef find_retain(const Search *search, LLVMValueRef object, uint32_t loop)
{
    if (yields_retained(object) && loop_of(search, object) == loop)
        return object;
    for (LLVMUseRef use = LLVMIsAConstant(object) ? NULL : LLVMGetFirstUse(object); use;
         use = LLVMGetNextUse(use))
        if (is_retain(LLVMGetUser(use)) && loop_of(search, LLVMGetUser(use)) == loop)
            return LLVMGetUser(use);
    return NULL;
}

static bool is_invariant(const Search *search, LLVMValueRef value, uint32_t loop, int depth)
{
    if (loop_of(search, value) != loop)
        return true;
    if (depth == DEEPEST_ADDRESS || LLVMIsAPHINode(value))
        return false;
    unsigned count = is_call(value) ? LLVMGetNumArgOperands(value) : (unsigned)LLVMGetNumOperands(value);
    for (unsigned index = 0; index < count; index++)
        if (!is_invariant(search, LLVMGetOperand(value, index), loop, depth + 1))
            return false;
    return true;
}

// Returns the first call after the retain, in the order of the code, that may release something.
static LLVMValueRef find_blocker(LLVMValueRef retain, LLVMValueRef release)
{
    LLVMValueRef value = LLVMGetNextInstruction(retain);
    for (LLVMBasicBlockRef block = LLVMGetInstructionParent(retain); block;) {
        for (; value && value != release; value = LLVMGetNextInstruction(value))
            if (is_call(value) && !LLVMIsAInlineAsm(LLVMGetCalledValue(value)) &&
                (!calls(value, "llvm.") || calls(value, "llvm.objc.release")))
                return value;
        block = value ? NULL : LLVMGetNextBasicBlock(block);
        value = block ? LLVMGetFirstInstruction(block) : NULL;
    }
    return NULL;
}

// Of a result, a change at the source helps only if it is a property of the same object, or an array's
// element.
static bool has_remedy(const Search *search, const Traffic *traffic, const Tag *tag)
{
    if (traffic->kind != TRAFFIC_RESULT)
        return traffic->kind != TRAFFIC_WEAK_LOAD || traffic->is_invariant;
    const Unit *unit = search->module->unit;
    if (!tag || tag->kind != TAG_SEND)
        return false;
    return traffic->is_invariant ? unit->signatures.items[tag->signature].property != 0
                                 : text_starts_with(unit_string(unit, tag->text), "objectAtIndex");
}

static bool is_inlined(LLVMValueRef instruction)
{
    LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
    return location && LLVMDILocationGetInlinedAt(location);
}

// The optimiser drops the places of the retains that it moves, so a parameter's is known only by its uses.
static TrafficKind kind_of(LLVMValueRef object, LLVMValueRef blocker)
{
    if (is_call(object))
        return calls(object, "llvm.objc.loadWeak") ? TRAFFIC_WEAK_LOAD : TRAFFIC_RESULT;
    return blocker && is_inlined(blocker) && !is_inlined(object) ? TRAFFIC_PARAMETER : TRAFFIC_LOAD;
}

static void add_traffic(Search *search, LLVMValueRef function, LLVMValueRef release)
{
    ModuleLowering *module = search->module;
    uint32_t loop = loop_of(search, release);
    LLVMValueRef object = LLVMGetOperand(release, 0);
    while (is_retain(object))
        object = LLVMGetOperand(object, 0);
    LLVMValueRef retain = find_retain(search, object, loop);
    if (!retain)
        return;
    LLVMValueRef blocker = find_blocker(retain, release);
    if (loop_of(search, object) != loop || !(is_call(object) || LLVMIsALoadInst(object)))
        return;
    const Tag *tag = NULL;
    Traffic traffic = {.kind = kind_of(object, blocker),
                       .is_invariant = is_invariant(search, object, loop, 0),
                       .function = lower_link_name(module, lower_name(function)),
                       .release = lower_place(module, release, &tag),
                       .blocker = blocker ? lower_place(module, blocker, &tag) : 0};
    traffic.retain = lower_place(module, object, &tag);
    if (traffic.retain && has_remedy(search, &traffic, tag))
        vector_push(module->arena, &module->unit->traffic, traffic);
}

static void search_function(ModuleLowering *module, LLVMValueRef function)
{
    Search search = {.module = module};
    find_loops(&search, LLVMGetEntryBasicBlock(function));
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block))
        for (LLVMValueRef value = LLVMGetFirstInstruction(block); value;
             value = LLVMGetNextInstruction(value))
            if (loop_of(&search, value) && calls(value, "llvm.objc.release"))
                add_traffic(&search, function, value);
    arena_free(&search.arena);
}

const char *lower_traffic(LLVMModuleRef source, SourceFacts *facts)
{
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMErrorRef error = LLVMRunPasses(source, PIPELINE, NULL, options);
    LLVMDisposePassBuilderOptions(options);
    if (error)
        return LLVMGetErrorMessage(error);
    Builder *builder = facts->positions.builder;
    ModuleLowering module = {.arena = builder->arena,
                             .builder = builder,
                             .unit = builder->unit,
                             .facts = facts,
                             .has_source = true};
    for (LLVMValueRef function = LLVMGetFirstFunction(source); function;
         function = LLVMGetNextFunction(function))
        if (!LLVMIsDeclaration(function))
            search_function(&module, function);
    return NULL;
}
