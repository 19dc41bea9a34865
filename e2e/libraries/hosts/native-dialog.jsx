const show = (dialog) => dialog?.showModal();

/** It closes on a click on its backdrop, in the way that most pages write that. */
export const Host = ({ report, children }) => (
  <dialog
    ref={show}
    onCancel={() => report('close')}
    onClick={({ target, currentTarget }) => target === currentTarget && report('close')}
  >
    {children}
  </dialog>
);
