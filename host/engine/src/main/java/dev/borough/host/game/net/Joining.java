package dev.borough.host.game.net;

import static java.util.Objects.requireNonNull;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A guest's handshake. The transport connects it, and it is then asked until the host has answered. */
public final class Joining {
    /** A guest that is slow for a moment must not lose what the host sends reliably. */
    private static final int ROOM = 1 << 16;

    final Mailbox mailbox = new Mailbox(ROOM);
    final Channel channel;
    private final String pass;
    private Message.@Nullable Welcome welcome;

    /** Those of the guest's own mods, which may be why it lacks one. */
    private List<Problem> problems = List.of();

    /** As a player who is new to the city. */
    public Joining(Function<Channel.Listener, Channel> connector) {
        this(newPass(), connector);
    }

    /**
     * @param pass a secret: whoever gives the same one is the same player
     * @param connector connects, and has what comes told to the listener
     */
    public Joining(String pass, Function<Channel.Listener, Channel> connector) {
        this.pass = pass;
        channel = connector.apply(mailbox);
    }

    /** One that nobody can guess. */
    public static String newPass() {
        return HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    }

    /** For the engine: use {@code CityBuilder.greet}. */
    public void greet(Parts own, List<Problem> ownProblems) {
        problems = ownProblems;
        Message.send(channel, message -> message.hello = Message.Hello.of(own, pass));
    }

    /**
     * Whether the host has let this guest in.
     *
     * @throws ProblemException if it will not
     */
    public boolean isWelcome() {
        boolean isClosed = mailbox.isClosed();
        for (Mailbox.Letter letter; welcome == null && (letter = mailbox.poll()) != null; ) {
            Message message = letter.isReliable() ? read(letter.bytes()) : new Message();
            if (message.farewell != null) throw refusal(message.farewell);
            welcome = message.welcome;
        }
        if (welcome == null && isClosed) throw lost("the host closed the connection");
        return welcome != null;
    }

    private static Message read(byte[] bytes) {
        try {
            return Message.read(bytes);
        } catch (IllegalArgumentException e) {
            throw lost("the host sent nonsense");
        }
    }

    public int player() {
        return requireNonNull(welcome).player();
    }

    /** The host's, which the replica must have too. */
    public Map<String, String> settings() {
        return requireNonNull(welcome).settings();
    }

    ProblemException refusal(List<String> reasons) {
        Stream<Problem> refusals = reasons.stream()
                .map(reason -> Problem.error(Code.JOIN_REFUSED, "cannot join: " + reason)
                        .withFix("install exactly the mods that the host has. They are never sent"));
        return new ProblemException(Stream.concat(problems.stream(), refusals).toList());
    }

    static ProblemException lost(String reason) {
        return Problem.error(Code.DISCONNECTED, reason)
                .withFix("join again, with a new invite if the host has restarted")
                .toException();
    }
}
