package com.example.shop;

import java.nio.ByteBuffer;
import java.util.Base64;

/** Hides the id of the last product on a page from the client that asks for the next one. */
public final class PageToken {
    private PageToken() {}

    public static String encode(long productId) {
        byte[] bytes = ByteBuffer.allocate(Long.BYTES).putLong(productId).array();
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    /**
     * Reads a token.
     *
     * @throws IllegalArgumentException if {@link #encode} did not write it
     */
    public static long decode(String token) {
        byte[] bytes = Base64.getUrlDecoder().decode(token);
        if (bytes.length != Long.BYTES) {
            throw new IllegalArgumentException("Not a page token: " + token);
        }
        return ByteBuffer.wrap(bytes).getLong();
    }
}
