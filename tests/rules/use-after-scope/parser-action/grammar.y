symbol: NUMBER
        {
            if (next_rule() < 10) {
                value++;
            } else {
                char text[32] = "0x";
                if (!resolve(text, &value))
                    warn(text);
            }
        }
    |   value = next_rule();
