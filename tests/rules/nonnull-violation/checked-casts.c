// A macro that tests for null does so for all its uses, unless it is a guard.
struct object {
    int type;
};

#define IS_FILE(object) ({ int is_file; if (!(object)) is_file = 0; else is_file = (object)->type == 1; is_file; })
#define REQUIRE(object) if (!(object)) return -1

__attribute__((nonnull)) int is_file(const struct object *object)
{
    return IS_FILE(object);
}

__attribute__((nonnull)) int type_of(const struct object *object)
{
    REQUIRE(object); // expect: nonnull-violation
    return object->type;
}
