package io.github.propwise.internal.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Passes JSON into a script element, where no text in it may open or close a tag. The page stays open. */
final class ScriptData extends OutputStream {
    private static final byte[] LESS_THAN = "\\u003c".getBytes(StandardCharsets.US_ASCII);

    private final OutputStream page;
    private final ByteArrayOutputStream escaped = new ByteArrayOutputStream();

    ScriptData(OutputStream page) {
        this.page = page;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int start = offset;
        for (int i = offset; i < offset + length; i++) {
            if (bytes[i] == '<') {
                escaped.write(bytes, start, i - start);
                escaped.writeBytes(LESS_THAN);
                start = i + 1;
            }
        }
        escaped.write(bytes, start, offset + length - start);
        escaped.writeTo(page);
        escaped.reset();
    }
}
