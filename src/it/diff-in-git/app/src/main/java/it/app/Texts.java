package it.app;

import it.core.Account;
import org.apache.commons.lang3.StringUtils;

public class Texts {
    public static String rule(byte width) {
        return StringUtils.repeat('-', width);
    }

    public static long afterFee(long cents) {
        return new Account(cents).withdraw(1).getCents();
    }

    public static int untouched(int n) {
        return n + 1;
    }
}
