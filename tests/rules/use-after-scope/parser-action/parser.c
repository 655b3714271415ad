int next_rule(void);
int resolve(const char *text, int *value);
void warn(const char *text);

// The generator's own lines follow the action, and are outside its block.
int parse(void)
{
    int value = 0;
again:
    switch (next_rule()) {
    case 1:
#line 2 "grammar.y"
        {
            if (next_rule() < 10) {
                value++;
            } else {
                char text[32] = "0x";
                if (!resolve(text, &value))
                    warn(text);
            }
        }
#line 23 "parser.c"
        break;
    case 2:
#line 11 "grammar.y"
        value = next_rule();
#line 28 "parser.c"
        break;
    default:
        return value;
    }
    goto again;
}
