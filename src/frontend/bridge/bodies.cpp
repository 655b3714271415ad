// The calls, assignments and locals of a body.
#include "frontend/bridge/describer.hpp"

#include <clang/AST/StmtCXX.h>
#include <clang/AST/StmtObjC.h>
#include <clang/Basic/SourceManagerInternals.h>
#include <clang/Lex/Lexer.h>

using namespace clang;

namespace ptrlint
{
namespace
{

constexpr size_t LONGEST_QUOTE = 48;

// Whether an expression reads well in a message: a variable, or a path from one.
bool is_quotable(const Expr *expression)
{
    return isa<DeclRefExpr, MemberExpr, ArraySubscriptExpr, UnaryOperator, ObjCIvarRefExpr>(expression);
}

// Whether a token is spelled in a macro's definition, and not in an argument or outside any macro.
bool is_from_macro_body(const SourceManager &sources, SourceLocation token)
{
    return sources.getSpellingLoc(token) != sources.getFileLoc(token);
}

// Prints what a macro has made as the user wrote it, and without the macro's protective parentheses.
class UnexpandingPrinter : public PrinterHelper
{
  public:
    UnexpandingPrinter(const ASTContext &tree, llvm::function_ref<bool(ValueDecl *)> test)
        : context(tree), policy(tree.getPrintingPolicy()), is_of_macro(test)
    {
        policy.SuppressImplicitBase = true;
    }

    // Returns false if the text names a macro's own variable.
    bool print(const Expr *expression, raw_ostream &stream)
    {
        expression->printPretty(stream, this, policy);
        return !has_macro_variable;
    }

    bool handledStmt(Stmt *node, raw_ostream &stream) override
    {
        const SourceManager &sources = context.getSourceManager();
        if (!is_from_macro_body(sources, node->getBeginLoc()) &&
            !is_from_macro_body(sources, node->getEndLoc()))
            return false;
        const StringRef written = Lexer::getSourceText(CharSourceRange::getTokenRange(node->getSourceRange()),
                                                       sources, context.getLangOpts());
        if (!written.empty() && !written.contains('\n')) {
            stream << written;
            return true;
        }
        if (auto *name = dyn_cast<DeclRefExpr>(node))
            has_macro_variable |= is_of_macro(name->getDecl());
        const auto *parentheses = dyn_cast<ParenExpr>(node);
        const Expr *inner = parentheses != nullptr ? parentheses->IgnoreParenCasts() : nullptr;
        if (inner == nullptr || !is_quotable(inner) || isa<UnaryOperator>(inner))
            return false;
        print(inner, stream);
        return true;
    }

  private:
    const ASTContext &context;
    PrintingPolicy policy;
    llvm::function_ref<bool(ValueDecl *)> is_of_macro;
    bool has_macro_variable = false;
};

// Whether a variable's name and its whole block come from a macro. The locals of a function that a macro
// defines have no better names.
bool is_macro_variable(const SourceManager &sources, const VarDecl *variable, const Span &scope)
{
    const SourceLocation use = sources.getExpansionLoc(variable->getLocation());
    const auto *owner = cast<Decl>(variable->getDeclContext());
    return is_from_macro_body(sources, variable->getLocation()) &&
           sources.getExpansionLoc(owner->getLocation()) != use &&
           scope.line == sources.getPresumedLineNumber(use) &&
           scope.column == sources.getExpansionColumnNumber(use);
}

// Returns the name of the library's macro by which a call was written, as `inflateInit` for `inflateInit_`.
StringRef library_macro_of(const ASTContext &context, const CallExpr *call)
{
    const SourceManager &sources = context.getSourceManager();
    const SourceLocation callee = call->getCallee()->IgnoreParenCasts()->getExprLoc();
    SourceLocation word = callee;
    while (word.isMacroID() && sources.isInSystemHeader(sources.getSpellingLoc(word)))
        word = sources.getImmediateMacroCallerLoc(word);
    if (word == callee)
        return "";
    return Lexer::getSourceText(CharSourceRange::getTokenRange(sources.getSpellingLoc(word)), sources,
                                context.getLangOpts());
}

// A descriptor, say. A wider integer may carry an address, whose findings have the place of the whole call.
bool is_named_handle(const ASTContext &context, const Expr *argument)
{
    const QualType type = argument->getType();
    return type->isIntegerType() && context.getTypeSize(type) <= context.getTypeSize(context.IntTy) &&
           is_quotable(argument->IgnoreParenCasts());
}

bool opens_scope(const Stmt *node)
{
    return isa<CompoundStmt, ForStmt, CXXForRangeStmt, ObjCForCollectionStmt>(node);
}

// C makes a block of each of these statements' bodies, even without braces.
bool is_substatement(const Stmt *parent, const Stmt *child)
{
    if (const auto *branch = dyn_cast<IfStmt>(parent))
        return child == branch->getThen() || child == branch->getElse();
    if (const auto *loop = dyn_cast<WhileStmt>(parent))
        return child == loop->getBody();
    const auto *loop = dyn_cast<ForStmt>(parent);
    return loop != nullptr && child == loop->getBody();
}

// The parentheses go beneath the implicit casts: above them, Clang no longer finds the callee.
void move_call(ASTContext &context, CallExpr *call, SourceLocation place)
{
    ImplicitCastExpr *lowest = nullptr;
    Expr *callee = call->getCallee();
    for (; isa<ImplicitCastExpr>(callee); callee = lowest->getSubExpr())
        lowest = cast<ImplicitCastExpr>(callee);
    auto *wrapped = new (context) ParenExpr(place, place, callee);
    if (lowest != nullptr)
        lowest->setSubExpr(wrapped);
    else
        call->setCallee(wrapped);
#if LLVM_VERSION_MAJOR >= 21
    call->setUsesMemberSyntax(false); // refreshes the location that the call has cached
#endif
}

void move_literal(CompoundLiteralExpr *literal, SourceLocation place)
{
    literal->setLParenLoc(place);
    if (auto *list = dyn_cast<InitListExpr>(literal->getInitializer()->IgnoreImplicit())) {
        list->setLBraceLoc(place);
        if (list->getSyntacticForm() != nullptr)
            list->getSyntacticForm()->setLBraceLoc(place);
    }
}

void move_node(ASTContext &context, Stmt *node, SourceLocation place)
{
    if (auto *call = dyn_cast<CallExpr>(node)) {
        move_call(context, call, place);
    } else if (auto *send = dyn_cast<ObjCMessageExpr>(node)) {
        send->setSourceRange({place, place});
    } else if (auto *assignment = dyn_cast<BinaryOperator>(node)) {
        assignment->setOperatorLoc(place);
    } else if (auto *leave = dyn_cast<ReturnStmt>(node)) {
        leave->setReturnLoc(place);
    } else if (auto *variable = dyn_cast<ObjCIvarRefExpr>(node)) {
        variable->setIsFreeIvar(true);
        variable->setLocation(place);
    } else if (auto *literal = dyn_cast<CompoundLiteralExpr>(node)) {
        move_literal(literal, place);
    } else if (auto *block = dyn_cast<BlockExpr>(node)) {
        block->getBlockDecl()->setLocation(place);
    } else {
        cast<DeclStmt>(node)->setStartLoc(place);
    }
}

// Positions applies #line, so the IR must hold physical lines. Clang expects a file that had directives to
// have one still, so each gets one beyond its end. One that applied would cost a search for its line at every
// instruction.
void forget_line_directives(LineTableInfo &table)
{
    for (auto &[file, directives] : table)
        directives = {LineEntry::get(UINT_MAX, 1, -1, SrcMgr::C_User, 0)};
}

// Returns a call of a function, which is declared for the purpose, that takes and returns the operand.
CallExpr *wrap_in_call(ASTContext &context, Expr *operand, StringRef name)
{
    const QualType type = operand->getType().getUnqualifiedType();
    const SourceLocation place = operand->getBeginLoc();
    const QualType prototype = context.getFunctionType(type, {type}, {});
    DeclContext *unmangled = LinkageSpecDecl::Create(context, context.getTranslationUnitDecl(), place, place,
                                                     LinkageSpecLanguageIDs::C, true);
    FunctionDecl *function = FunctionDecl::Create(context, unmangled, place, place, &context.Idents.get(name),
                                                  prototype, nullptr, SC_Extern);
    function->setParams(
        {ParmVarDecl::Create(context, function, place, place, nullptr, type, nullptr, SC_None, nullptr)});
    function->addAttr(NoThrowAttr::CreateImplicit(context));
    Expr *callee = DeclRefExpr::Create(context, {}, {}, function, false, place, prototype, VK_PRValue);
    callee = ImplicitCastExpr::Create(context, context.getPointerType(prototype), CK_FunctionToPointerDecay,
                                      callee, nullptr, VK_PRValue, {});
    return CallExpr::Create(context, callee, {operand}, type, VK_PRValue, operand->getEndLoc(), {});
}

} // namespace

StringId Describer::quote(const Expr *expression) const
{
    expression = expression->IgnoreParenCasts();
    if (const auto *opaque = dyn_cast<OpaqueValueExpr>(expression);
        opaque != nullptr && opaque->getSourceExpr() != nullptr)
        expression = opaque->getSourceExpr()->IgnoreParenCasts();
    if (!is_quotable(expression))
        return 0;
    SmallString<LONGEST_QUOTE> text;
    llvm::raw_svector_ostream stream(text);
    const auto is_of_macro = [this](ValueDecl *declaration) {
        const auto local = locals.find(dyn_cast<VarDecl>(declaration));
        return local != locals.end() && facts.locals.items[local->second].slot.is_of_macro != 0;
    };
    return UnexpandingPrinter(context, is_of_macro).print(expression, stream) && text.size() <= LONGEST_QUOTE
               ? string(text)
               : 0;
}

void Describer::add_tag(Stmt *node, TagKind kind, Tag tag, ArrayRef<const Expr *> arguments)
{
    SmallVector<SourceArgument> described(arguments.size(), {0, 0, NONE, 0, 0});
    for (size_t index = 0; index < arguments.size(); index++) {
        const Expr *argument = arguments[index];
        if (argument == nullptr)
            continue;
        const QualType type = argument->getType();
        // What a builtin or `sizeof` does not evaluate may be incomplete.
        if ((type->isRecordType() || type->isAnyComplexType()) && !type->isIncompleteType())
            described[index].record_size = passed_size(context, argument);
        if (type->hasPointerRepresentation() || type->isRecordType() || is_named_handle(context, argument)) {
            described[index].span = span(argument->getSourceRange());
            described[index].text = quote(argument);
        }
    }
    tag.kind = kind;
    tag.span = span(node->getSourceRange());
    tag.argument_count = static_cast<uint32_t>(described.size());
    tags[node] = source_facts_add_tag(&facts, tag, described.data());
}

// They are the last that have been added.
void Describer::describe_variable_arguments(const CallExpr *call)
{
    SourceArgument *end = facts.arguments.items + facts.arguments.count;
    const SmallVector<uint32_t> conversions = find_conversions(context, call);
    for (size_t index = 0; index < conversions.size(); index++)
        (end - conversions.size())[index].flags = conversions[index];
    const FunctionDecl *callee = call->getDirectCallee();
    if (callee == nullptr || !callee->isVariadic())
        return;
    for (unsigned index = callee->getNumParams(); index < call->getNumArgs(); index++) {
        const auto *address = dyn_cast<UnaryOperator>(call->getArg(index)->IgnoreParenCasts());
        if (address != nullptr && address->getOpcode() == UO_AddrOf)
            (end - call->getNumArgs())[index].place_type =
                string(address->getSubExpr()->getType().getCanonicalType().getAsString());
    }
}

void Describer::describe_call(CallExpr *call)
{
    if (is_unfollowed(call))
        return;
    Tag tag = {};
    tag.text = string(library_macro_of(context, call));
    const QualType callee = call->getCallee()->getType();
    tag.signature =
        call->getDirectCallee() != nullptr ? signature(call->getDirectCallee()) : signature(callee);
    SmallVector<const Expr *> arguments(call->arguments().begin(), call->arguments().end());
    if (callee->isBlockPointerType()) {
        tag.flags = IS_BLOCK_CALL;
        arguments.insert(arguments.begin(), call->getCallee());
    }
    add_tag(call, TAG_CALL, tag, arguments);
    describe_variable_arguments(call);
}

void Describer::describe_send(ObjCMessageExpr *send)
{
    Tag tag = {};
    tag.text = string(send->getSelector().getAsString());
    tag.receiver_class = class_name(send->getReceiverInterface());
    if (send->getMethodDecl() != nullptr) {
        note_sent(send->getMethodDecl());
        tag.signature = signature(send->getMethodDecl());
    }
    // `self` in a class method, like any other Class, is sent a message as an instance is.
    const bool is_to_class = send->isClassMessage() ||
                             (send->getMethodDecl() != nullptr && send->getMethodDecl()->isClassMethod());
    tag.flags = flag_if(is_to_class, IS_TO_CLASS) | flag_if(send->getSuperLoc().isValid(), IS_TO_SUPER);
    SmallVector<const Expr *> arguments = {send->getInstanceReceiver()};
    arguments.append(send->arg_begin(), send->arg_end());
    add_tag(send, TAG_SEND, tag, arguments);
}

// A cast that moves a reference leaves no instruction of its own, so it is given a call to show for it.
void Describer::describe_bridged_cast(ObjCBridgedCastExpr *bridged)
{
    if (bridged->getBridgeKind() == OBC_Bridge || !context.getLangOpts().ObjCAutoRefCount ||
        tags.contains(bridged->getSubExpr()))
        return;
    CallExpr *call = wrap_in_call(context, bridged->getSubExpr(), bridged->getBridgeKindName());
    describe_call(call);
    facts.tags.items[tags[call]].span = span(bridged->getSourceRange());
    bridged->setSubExpr(call);
}

void Describer::describe_assignment(BinaryOperator *assignment)
{
    const auto *name = dyn_cast<DeclRefExpr>(assignment->getLHS()->IgnoreParens());
    const auto *variable = name != nullptr ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
    if (variable != nullptr && variable->hasLocalStorage() && !variable->getType()->isReferenceType())
        return;
    if (context.getTypeSize(assignment->getType()) < context.getTypeSize(context.VoidPtrTy))
        return;
    Tag tag = {};
    tag.text = quote(assignment->getLHS());
    add_tag(assignment, TAG_ASSIGNMENT, tag, {assignment->getRHS()});
}

uint32_t Describer::describe_local(VarDecl *variable, SlotKind kind, SpanId scope, uint32_t parameter)
{
    Slot slot = {kind, string(variable->getName()), span(variable->getLocation()), scope, 0, 0, 0};
    slot.is_of_macro =
        scope != 0 && is_macro_variable(sources, variable, facts.positions.builder->unit->spans.items[scope]);
    // An exception runs a destructor from outside the block.
    if (variable->needsDestruction(context) == QualType::DK_cxx_destructor)
        slot.scope = 0;
    slot.is_strong = variable->getType().getObjCLifetime() == Qualifiers::OCL_Strong;
    if (kind == SLOT_PARAMETER && variable->getType()->isRecordType())
        slot.size = static_cast<uint32_t>(context.getTypeSizeInChars(variable->getType()).getQuantity());
    const auto *cleanup = variable->getAttr<CleanupAttr>();
    const Local local = {slot, parameter,
                         variable->getType()->isRecordType() && !is_passed_by_address(variable->getType()),
                         hidden.names.contains(variable->getName()),
                         cleanup != nullptr ? signature(cleanup->getFunctionDecl()) : 0};
    return locals[variable] = source_facts_add_local(&facts, local);
}

void Describer::describe_locals(DeclStmt *statement, SpanId scope)
{
    for (Decl *declaration : statement->decls()) {
        auto *variable = dyn_cast<VarDecl>(declaration);
        if (variable == nullptr || !variable->hasLocalStorage() || variable->isImplicit() ||
            locals.contains(variable))
            continue;
        if (!variable->getType()->isVariableArrayType()) {
            describe_local(variable, variable->hasAttr<BlocksAttr>() ? SLOT_BLOCK_VARIABLE : SLOT_LOCAL,
                           scope, 0);
            continue;
        }
        Tag tag = {};
        tag.local = describe_local(variable, SLOT_VARIABLE_ARRAY, scope, 0);
        if (!tags.contains(statement))
            add_tag(statement, TAG_UNNAMED_SLOT, tag);
    }
}

void Describer::describe_parameters(ArrayRef<ParmVarDecl *> parameters)
{
    for (uint32_t index = 0; index < parameters.size(); index++)
        describe_local(parameters[index], SLOT_PARAMETER, 0, index + 1);
}

void Describer::describe_node(Stmt *node, SpanId scope)
{
    Tag tag = {};
    if (auto *call = dyn_cast<CallExpr>(node)) {
        describe_call(call);
    } else if (auto *send = dyn_cast<ObjCMessageExpr>(node)) {
        describe_send(send);
    } else if (auto *assignment = dyn_cast<BinaryOperator>(node);
               assignment != nullptr && assignment->getOpcode() == BO_Assign) {
        describe_assignment(assignment);
    } else if (auto *statement = dyn_cast<DeclStmt>(node)) {
        describe_locals(statement, scope);
    } else if (auto *bridged = dyn_cast<ObjCBridgedCastExpr>(node)) {
        describe_bridged_cast(bridged);
    } else if (isa<CXXDefaultInitExpr>(node)) {
        // Its code has the place of the class, which would seem to end every block that is open.
        for (uint32_t index = first_local; index < facts.locals.count; index++)
            facts.locals.items[index].slot.scope = 0;
    } else if (isa<ReturnStmt>(node)) {
        add_tag(node, TAG_RETURN, tag);
        returns.push_back(span(node->getSourceRange()));
    } else if (auto *variable = dyn_cast<ObjCIvarRefExpr>(node)) {
        tag.text = qualified_name(variable->getDecl());
        add_tag(node, TAG_INSTANCE_VARIABLE, tag);
    } else if (isa<CompoundLiteralExpr, BlockExpr>(node)) {
        const bool is_block = isa<BlockExpr>(node);
        const Slot slot = {
            is_block ? SLOT_BLOCK : SLOT_COMPOUND_LITERAL, 0, span(node->getSourceRange()), scope, 0, 0, 0};
        tag.local = source_facts_add_local(&facts, {slot, 0, false, false, 0});
        tag.signature = is_block ? signature(cast<BlockExpr>(node)->getBlockDecl()) : 0;
        add_tag(node, TAG_UNNAMED_SLOT, tag);
    }
}

void Describer::visit_children(Stmt *node, SpanId scope)
{
    for (Stmt *child : node->children()) {
        const bool is_inner = child != nullptr && (opens_scope(child) || is_substatement(node, child));
        visit(child, is_inner ? scope_span(child->getSourceRange()) : scope);
    }
}

void Describer::visit(Stmt *node, SpanId scope)
{
    if (node == nullptr || tags.contains(node))
        return;
    if (auto *block = dyn_cast<BlockExpr>(node);
        block != nullptr && block->getBlockDecl()->isConversionFromLambda()) {
        visit(block->getBlockDecl()->capture_begin()->getCopyExpr(), scope);
        return;
    }
    describe_node(node, scope);
    note_macro_test(node);
    if (auto *block = dyn_cast<BlockExpr>(node)) {
        signature(block->getBlockDecl());
        describe_parameters(block->getBlockDecl()->parameters());
        const size_t outer_returns = returns.size();
        visit(block->getBody(), 0);
        returns.truncate(outer_returns);
    } else if (auto *bridged = dyn_cast<ObjCBridgedCastExpr>(node);
               bridged != nullptr && tags.contains(bridged->getSubExpr())) {
        visit_children(bridged->getSubExpr(), scope);
    } else if (auto *lambda = dyn_cast<LambdaExpr>(node)) {
        visit_lambda(lambda, scope);
    } else if (auto *sugar = dyn_cast<PseudoObjectExpr>(node)) {
        // Dot syntax and subscripts: the sends are in the semantic form, and the operands behind opaque
        // values.
        for (Expr *meaning : sugar->semantics()) {
            auto *opaque = dyn_cast<OpaqueValueExpr>(meaning);
            visit(opaque != nullptr ? opaque->getSourceExpr() : meaning, scope);
        }
    } else {
        visit_children(node, scope);
    }
}

void Describer::describe_body(const Decl *owner, ArrayRef<ParmVarDecl *> parameters)
{
    signature(owner);
    hidden = find_hidden_text(context, owner->getBody());
    if (hidden.has_exit)
        with_hidden_exit.insert(owner);
    if (hidden.has_code)
        with_hidden_code.insert(owner);
    first_local = facts.locals.count;
    describe_parameters(parameters);
    returns.clear();
    visit(owner->getBody(), 0);
    only_returns[owner] = returns.size() == 1 ? returns[0] : 0;
}

void Describer::describe_hidden_text(const Decl *owner, FunctionHead &head) const
{
    head.has_hidden_exit = with_hidden_exit.contains(owner);
    head.has_hidden_code = with_hidden_code.contains(owner);
}

MarkedNodes Describer::mark_nodes()
{
    forget_line_directives(sources.getLineTable());
    const std::string lines(facts.tags.count + 1, '\n');
    const FileID buffer =
        sources.createFileID(llvm::MemoryBuffer::getMemBufferCopy(lines, SOURCE_FACTS_TAG_FILE));
    const SourceLocation first_line = sources.getLocForStartOfFile(buffer);
    MarkedNodes marked = {buffer, std::vector<SourceLocation>(lines.size())};
    for (const auto &[node, tag] : tags)
        marked.origins[tag] = node->getBeginLoc();
    for (const auto &[node, tag] : tags)
        move_node(context, node, first_line.getLocWithOffset(static_cast<SourceLocation::IntTy>(tag)));
    for (const auto &[variable, local] : locals)
        variable->setDeclName(
            &context.Idents.get(SOURCE_FACTS_LOCAL_MARK + std::to_string(local) + SOURCE_FACTS_LOCAL_MARK));
    return marked;
}

} // namespace ptrlint
