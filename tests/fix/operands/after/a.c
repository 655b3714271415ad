typedef struct Node { struct Node *parent; int size, references; } Node;
typedef struct { Node base; Node *parent; } Button;

Node *node_ref(Node *n) { n->references++; return n; }
void *any_ref(void *n) { ((Node *)n)->references++; return n; }
void node_unref(Node *);
int counted_unref(Node *);

#define NODE(x) (Node *)x
#define HOLD(x) node_ref((Node *)(x))
#define HOLD_PARENT(x) node_ref((x)->parent)

Node *cast(Button *b) { Node *p = ((Node *)b)->parent; return p; }
Node *macro_operand(Button *b) { Node *p = (NODE(b))->parent; (void)(NODE(b)); return p; }
Node *macro_casts(Button *b) { Node *p = ((Node *)b)->parent; return p; }
int macro_computes(Node *a) { Node *n = HOLD_PARENT(a); int size = n->size; node_unref(n); return size; }
int alone(Button *b) { Node *n = (Node *)b; int size = n->size; return size; }
int pointee(Node **at) { Node *n = *at; int size = (*&n)->size; return size; }
int choice(Node *a, Node *b, int c) { Node *n = c ? a : b; c = n->size; return c; }
int assignment(Node *a) { Node *n; int size = (n = a)->size; return size; }
int comma(Node *a, int c) { int size = (c++, a)->size; return size + c; }
int once(Node **at) { Node *n; (void)(n = *at++); int size = n->size; return size + !*at; }
int same_type(Node *a) { Node *n = a; int size = n->size; return size; }
int other_type(Node *a) { Button *b = (void *)a; int has = !b->parent; return has; }
int cast_result(Node *a) { int has = !((Button *)a)->parent; return has; }
int inferred(Node *a) { __auto_type n = (void *)a; int size = a->size + !n; return size; }
int block_value(Node *a) { Node *n = __extension__({ a; }); int size = n->size; return size; }
int void_value(Node *a, int c) { c += a->size; return (void)a, c; }
int dangling(Node *a, int c) { if (c) {} else { c = a->size; } return c; }
int count(Node *a) { node_ref(a); return counted_unref(a); }
