package dev.borough.host.game.net;

import static java.util.Objects.requireNonNull;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A guest's handshake. The transport connects it, and it is then asked until the host has answered. */
public final class Joining {
    /** A guest that is slow for a moment must not lose what the host sends reliably. */
    private static final int ROOM = 1 << 16;

    final Mailbox mailbox = new Mailbox(ROOM);
    final Channel channel;
    private Message.@Nullable Welcome welcome;

    /** @param connector connects, and has what comes told to the listener */
    public Joining(Function<Channel.Listener, Channel> connector) {
        channel = connector.apply(mailbox);
    }

    /** For the engine: use {@code CityBuilder.greet}. */
    public void greet(Parts own) {
        Message.send(channel, message -> message.hello = Message.Hello.of(own));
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

    static ProblemException refusal(List<String> reasons) {
        return new ProblemException(reasons.stream()
                .map(reason -> Problem.error(Code.JOIN_REFUSED, "cannot join: " + reason)
                        .withFix("install exactly the mods that the host has. They are never sent"))
                .toList());
    }

    static ProblemException lost(String reason) {
        return Problem.error(Code.DISCONNECTED, reason)
                .withFix("join again, with a new invite if the host has restarted")
                .toException();
    }
}
