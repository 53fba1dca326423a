// Keeps the page true under a browser's translation, which swaps text nodes for its own while
// the app goes on writing to the old ones. Each old node stays, empty, beside its stand-ins,
// and they go as soon as the app changes or removes it. The translator then sees new text.
{
  /** @type {WeakMap<Node, { text: string, standIns: Set<ChildNode> }>} */
  const swapped = new WeakMap();
  /** @type {WeakMap<Node, Text>} */
  const originals = new WeakMap();

  /** @param {Node} original */
  const release = (original) => {
    swapped.get(original)?.standIns.forEach((node) => node.remove());
    swapped.delete(original);
  };

  /**
   * @param {Node} gone
   * @param {() => ChildNode[]} findAdded what was put in its place
   */
  const follow = (gone, findAdded) => {
    const original = originals.get(gone) ?? gone;
    if (!(original instanceof Text)) return;
    const [swap, added] = [swapped.get(original), findAdded()];
    if (swap && added.includes(original)) {
      original.data ||= swap.text;
    } else if (added.length && !(swap && gone === original)) {
      swapped.set(original, { text: swap?.text ?? original.data, standIns: new Set([...(swap?.standIns ?? []), ...added]) });
      for (const node of added) originals.set(node, original);
      original.data = "";
      added[0].before(original);
      observer.observe(original, { characterData: true });
      return;
    }
    if (!original.isConnected || original.data) release(original);
  };

  /**
   * A swap is one record, or an insertion beside a node and then its removal.
   * @param {MutationRecord[]} records
   * @param {number} index
   */
  const addedFor = (records, index) => {
    const [gone] = records[index].removedNodes;
    const beside = [records[index - 1]].filter((record) => record && [record.previousSibling, record.nextSibling].includes(gone));
    const added = [...beside, records[index]].flatMap((record) => /** @type {ChildNode[]} */ ([...record.addedNodes]));
    return added.filter((node) => node.isConnected && ["FONT", "#text"].includes(node.nodeName));
  };

  const observer = new MutationObserver((records) => {
    records.forEach((record, index) => {
      if (record.type === "characterData") release(record.target);
      else if (record.removedNodes.length === 1) follow(record.removedNodes[0], () => addedFor(records, index));
    });
    observer.takeRecords();
  });
  observer.observe(document, { childList: true, subtree: true });
}
