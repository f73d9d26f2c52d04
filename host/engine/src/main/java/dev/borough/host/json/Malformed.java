package dev.borough.host.json;

import java.io.IOException;

/** The file cannot be read any further. */
final class Malformed extends IOException {
    final long position;
    final String fix;

    Malformed(long position, String message, String fix) {
        super(message);
        this.position = position;
        this.fix = fix;
    }
}
