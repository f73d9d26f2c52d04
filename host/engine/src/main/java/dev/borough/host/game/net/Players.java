package dev.borough.host.game.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.borough.host.ecs.Clock;
import dev.borough.host.game.action.Desk;
import dev.borough.host.problem.Text;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Gives guests their numbers. One who has acted keeps theirs for as long as the city lasts, so that nobody else gets what they own. The city
 * knows them by the digest of their pass, since saves are handed around.
 */
public final class Players {
    private static final int FIRST_GUEST = 2;

    private final Map<String, Integer> known;
    private final Desk desk;

    /** For the engine. */
    public Players(Map<String, Integer> known, Desk desk) {
        this.known = known;
        this.desk = desk;
    }

    static String digestOf(String pass) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(pass.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** @throws IllegalArgumentException if none is left */
    int numberFor(String digest, List<Peer> present) {
        Integer kept = known.get(digest);
        if (kept != null) return kept;
        BitSet taken = new BitSet();
        known.values().forEach(taken::set);
        present.forEach(peer -> taken.set(peer.player));
        int free = taken.nextClearBit(FIRST_GUEST);
        if (free <= Clock.MOST_PLAYERS) return free;
        throw new IllegalArgumentException(
                "the city has had " + Text.count(Clock.MOST_PLAYERS, "player") + ", and takes only those back");
    }

    /** Call it before a guest's action is decided. */
    void remember(Peer peer) {
        known.putIfAbsent(peer.digest, peer.player);
    }

    /** The pawn of one who has gone must not drive on. */
    void release(String digest) {
        Integer player = known.get(digest);
        if (player == null) return;
        for (String action : List.of("base:steer", "base:release"))
            desk.submit(player, "{\"action\":\"" + action + "\"}", ruling -> {});
    }

    /** For the engine. */
    public void releaseAll() {
        known.keySet().forEach(this::release);
    }
}
