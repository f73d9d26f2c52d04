package dev.borough.net;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All that a guest needs, as in {@code borough://127.0.0.1:4000/SECRET/FINGERPRINT}.
 *
 * @param secret 128 bits in hex, without which nobody gets in
 * @param fingerprint the SHA-256 of the host's certificate in hex, by which the guest knows the host
 */
public record Invite(String host, int port, String secret, String fingerprint) {
    private static final Pattern FORM =
            Pattern.compile("borough://(\\[[^\\]]+]|[^:/]+):(\\d{1,5})/(\\p{XDigit}{32})/(\\p{XDigit}{64})/?");

    /**
     * What is around it, such as the word before it or a chat's quotes, is left out, as are line breaks within it.
     *
     * @throws ProblemException if the text has no invite
     */
    public static Invite parse(String text) {
        Matcher parts = FORM.matcher(text.replaceAll("\\s", ""));
        if (parts.find() && Integer.parseInt(parts.group(2)) <= 65_535)
            return new Invite(
                    parts.group(1),
                    Integer.parseInt(parts.group(2)),
                    parts.group(3).toLowerCase(Locale.ROOT),
                    parts.group(4));
        throw Problem.error(Code.USAGE, "that is not a whole invite")
                .withFix("copy all that borough play --host prints after \"Invite:\"")
                .toException();
    }

    @Override
    public String toString() {
        return "borough://" + host + ":" + port + "/" + secret + "/" + fingerprint;
    }
}
