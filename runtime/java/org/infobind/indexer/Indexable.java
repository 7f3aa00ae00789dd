package org.infobind.indexer;

/** Data, such as an image or a tensor, that can make an indexer of itself. */
public interface Indexable {
  /** With {@code direct} false, the indexer works on a copy until it is released. */
  <I extends Indexer> I createIndexer(boolean direct);
}
