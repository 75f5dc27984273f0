package io.github.propwise.internal.probe.worker;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells an exception that happened from one that the code meant to throw. */
final class Accidents {
    private static final Pattern BY_THE_JVM = Pattern.compile(
            "Index -?\\d+ out of bounds for length \\d+|-?\\d+|/ by zero|Cannot (?:invoke|read|load|store|assign) .*",
            Pattern.DOTALL);

    private Accidents() {}

    static boolean isAccident(Throwable thrown, Set<String> excused) {
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
            if (excused.contains(type.getName())
                    || excused.contains(type.getSimpleName().toLowerCase(Locale.ROOT))) {
                return false;
            }
        }
        StackTraceElement[] stack = thrown.getStackTrace();
        if (thrown instanceof StackOverflowError) {
            return true;
        }
        boolean bounds = thrown instanceof IndexOutOfBoundsException;
        if (stack.length == 0
                || !isJdk(thrown.getClass().getName())
                || !(bounds
                        || thrown instanceof NegativeArraySizeException
                        || thrown instanceof NullPointerException
                        || thrown instanceof ArithmeticException)) {
            return false;
        }
        int user = userFrame(stack);
        String message = String.valueOf(thrown.getMessage());
        if (user == 0) {
            return BY_THE_JVM.matcher(message).matches() && !(bounds && !message.startsWith("Index "));
        }
        // Objects.checkIndex and requireNonNull are how code refuses on purpose, and "No group 2" is how a pattern
        // does.
        boolean checked = stack[user - 1].getClassName().equals("java.util.Objects")
                || stack[0].getClassName().startsWith("java.util.regex.");
        return !checked
                && (!(thrown instanceof ArithmeticException)
                        || message.toLowerCase(Locale.ROOT).contains("by zero"));
    }

    /** The place in the user's code nearest to the throw. */
    static String frame(Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        int user = userFrame(stack);
        // Where a stack runs out is chance.
        return user == stack.length || thrown instanceof StackOverflowError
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
