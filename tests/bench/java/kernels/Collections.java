import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;

/** Actors that come and go, in a Vector, and in Hashtables by number and by kind. */
public class Collections extends Kernel {
    private static final String[] KINDS = {"bat", "coin", "ghost", "arrow", "spark", "barrel"};

    static class Actor {
        int id, life, target;
        String kind;
    }

    private final Vector actors = new Vector();
    private final Hashtable byId = new Hashtable();
    private final Hashtable counts = new Hashtable();
    private int nextId;

    int step() {
        while (actors.size() < 100) {
            spawn();
        }
        int sum = 0;
        for (int i = actors.size() - 1; i >= 0; i--) {
            Actor actor = (Actor) actors.elementAt(i);
            Actor target = (Actor) byId.get(new Integer(actor.target));
            sum += target == null ? 1 : target.life;
            if (--actor.life == 0) {
                actors.removeElementAt(i);
                byId.remove(new Integer(actor.id));
                tally(actor.kind, -1);
            }
        }
        for (Enumeration each = actors.elements(); each.hasMoreElements();) {
            sum += ((Actor) each.nextElement()).id;
        }
        for (Enumeration each = counts.keys(); each.hasMoreElements();) {
            String kind = (String) each.nextElement();
            sum += kind.length() * ((Integer) counts.get(kind)).intValue();
        }
        return sum + actors.indexOf(actors.lastElement());
    }

    private void spawn() {
        Actor actor = new Actor();
        actor.id = nextId++;
        actor.life = 1 + random(20);
        actor.target = actor.id - random(60);
        actor.kind = KINDS[random(KINDS.length)];
        actors.insertElementAt(actor, random(actors.size() + 1));
        byId.put(new Integer(actor.id), actor);
        tally(actor.kind, 1);
    }

    private void tally(String kind, int change) {
        Integer count = (Integer) counts.get(kind);
        counts.put(kind, new Integer(count == null ? change : count.intValue() + change));
    }
}
