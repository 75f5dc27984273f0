package io.github.propwise.internal.worker.runtime;

import java.time.DateTimeException;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells an exception that happened from one that the code meant to throw, by its class and the place that threw it. */
public final class Accidents {
    private static final Set<String> DIVISIONS =
            Set.of("divide", "remainder", "divideAndRemainder", "dividedBy", "floorDiv", "floorMod");
    private static final Set<String> TAKINGS = Set.of("get", "getAsInt", "getAsLong", "getAsDouble", "nextToken");

    private Accidents() {}

    /** Null for an exception that refuses the input on purpose. */
    public static @Nullable Accident of(Throwable thrown, ExpectedExceptions expected) {
        if (!isJdk(thrown.getClass().getName()) || expected.includes(thrown)) {
            return null;
        }
        if (thrown instanceof StackOverflowError) {
            return Accident.STACK_OVERFLOW;
        }
        Accident possible = byClass(thrown, expected);
        StackTraceElement[] stack = possible == null ? new StackTraceElement[0] : thrown.getStackTrace();
        int user = userFrame(stack);
        if (possible == null || user == stack.length) {
            return null;
        }
        if (user == 0) {
            return ThrowSites.constructs(stack[0], thrown.getClass()) ? null : possible;
        }
        if (possible == Accident.DIVISION && ThrowSites.dividesExactly(stack[user])) {
            return Accident.ROUNDING;
        }
        return inJdk(possible, stack[user - 1], stack[0]);
    }

    private static @Nullable Accident byClass(Throwable thrown, ExpectedExceptions expected) {
        if (thrown instanceof IndexOutOfBoundsException) {
            return Accident.INDEX_OUT_OF_BOUNDS;
        } else if (thrown instanceof NegativeArraySizeException) {
            return Accident.NEGATIVE_SIZE;
        } else if (thrown instanceof NullPointerException) {
            return Accident.NULL_DEREFERENCE;
        } else if (thrown instanceof ArithmeticException) {
            return Accident.DIVISION;
        } else if (thrown instanceof NoSuchElementException) {
            return Accident.NO_ELEMENT;
        } else if (thrown instanceof ConcurrentModificationException) {
            return Accident.CONCURRENT_MODIFICATION;
        } else if (thrown instanceof ClassCastException || thrown instanceof ArrayStoreException) {
            return Accident.WRONG_CLASS;
        }
        boolean refusal = thrown instanceof IllegalArgumentException || thrown instanceof DateTimeException;
        return refusal && expected.promisedForBadInput() ? Accident.WRONG_EXCEPTION : null;
    }

    /** {@code entry} is the method of the JDK that the user's code called. */
    private static @Nullable Accident inJdk(Accident possible, StackTraceElement entry, StackTraceElement top) {
        // Objects.checkIndex and requireNonNull are how code refuses on purpose, and a missing group how a pattern
        // does.
        if (entry.getClassName().equals("java.util.Objects")
                || (possible != Accident.WRONG_EXCEPTION && top.getClassName().startsWith("java.util.regex."))) {
            return null;
        }
        // Outside its core, the JDK casts and indexes objects of its own, so that is how it refuses a malformed text.
        boolean own = possible == Accident.WRONG_CLASS || possible == Accident.INDEX_OUT_OF_BOUNDS;
        if (own && !entry.getClassName().matches("java\\.(lang|util|io|nio)\\..*")) {
            return null;
        }
        String called = entry.getMethodName();
        if (possible == Accident.DIVISION && !DIVISIONS.contains(called)) {
            return called.equals("setScale") ? Accident.ROUNDING : null;
        }
        return possible == Accident.NO_ELEMENT && !TAKINGS.contains(called) ? null : possible;
    }

    /** The place in the user's code nearest to the throw; empty if generated code is nearer. */
    public static String frame(Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        int user = userFrame(stack);
        // Where a stack runs out is chance.
        return user == stack.length
                        || thrown instanceof StackOverflowError
                        || Harness.isGenerated(stack[user].getClassName())
                ? ""
                : stack[user].getClassName() + "." + stack[user].getMethodName() + ":" + stack[user].getLineNumber();
    }

    private static int userFrame(StackTraceElement[] stack) {
        int index = 0;
        while (index < stack.length && isJdk(stack[index].getClassName())) {
            index++;
        }
        return index;
    }

    private static boolean isJdk(String className) {
        return className.startsWith("java.") || className.startsWith("jdk.") || className.startsWith("sun.");
    }
}
