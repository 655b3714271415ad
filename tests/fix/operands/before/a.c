typedef struct Node { struct Node *parent; int size, references; } Node;
typedef struct { Node base; Node *parent; } Button;

Node *node_ref(Node *n) { n->references++; return n; }
void *any_ref(void *n) { ((Node *)n)->references++; return n; }
void node_unref(Node *);
int counted_unref(Node *);

#define NODE(x) (Node *)x
#define HOLD(x) node_ref((Node *)(x))
#define HOLD_PARENT(x) node_ref((x)->parent)

Node *cast(Button *b) { Node *p = node_ref((Node *)b)->parent; node_unref((Node *)b); return p; }
Node *macro_operand(Button *b) { Node *p = node_ref(NODE(b))->parent; node_unref(NODE(b)); return p; }
Node *macro_casts(Button *b) { Node *p = HOLD(b)->parent; node_unref((Node *)b); return p; }
int macro_computes(Node *a) { Node *n = HOLD_PARENT(a); int size = n->size; node_unref(n); return size; }
int alone(Button *b) { Node *n = node_ref((Node *)b); int size = n->size; node_unref(n); return size; }
int pointee(Node **at) { Node *n = *at; int size = node_ref(*&n)->size; node_unref(n); return size; }
int choice(Node *a, Node *b, int c) { Node *n = node_ref(c ? a : b); c = n->size; node_unref(n); return c; }
int assignment(Node *a) { Node *n; int size = node_ref(n = a)->size; node_unref(n); return size; }
int comma(Node *a, int c) { int size = node_ref((c++, a))->size; node_unref(a); return size + c; }
int once(Node **at) { Node *n; node_ref(n = *at++); int size = n->size; node_unref(n); return size + !*at; }
int same_type(Node *a) { Node *n = any_ref(a); int size = n->size; node_unref(a); return size; }
int other_type(Node *a) { Button *b = any_ref(a); int has = !b->parent; node_unref(a); return has; }
int cast_result(Node *a) { int has = !((Button *)any_ref(a))->parent; node_unref(a); return has; }
int inferred(Node *a) { __auto_type n = any_ref(a); int size = a->size + !n; node_unref(a); return size; }
int block_value(Node *a) { Node *n = __extension__({ node_ref(a); }); int size = n->size; node_unref(a); return size; }
int void_value(Node *a, int c) { node_ref(a); c += a->size; return node_unref(a), c; }
int dangling(Node *a, int c) { node_ref(a); if (c) node_unref(a); else { c = a->size; node_unref(a); } return c; }
int count(Node *a) { node_ref(a); return counted_unref(a); }
