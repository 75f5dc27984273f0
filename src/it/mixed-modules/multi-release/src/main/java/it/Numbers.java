package it;

public final class Numbers {
    static boolean fits(String digits) {
        return com.fasterxml.jackson.core.io.NumberInput.inLongRange(digits, false);
    }
}
