package io.github.propwise;

import org.jspecify.annotations.Nullable;

/** A run could not be made. The message names the cause and the remedy, and is fit to show to a user as it is. */
public final class PropWiseException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception with a message for the user. */
    public PropWiseException(String message) {
        super(message);
    }

    /** Creates an exception with a message for the user and the failure behind it. */
    public PropWiseException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
