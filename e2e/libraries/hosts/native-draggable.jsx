export const Host = ({ report, children }) => (
  <div draggable onDragStart={() => report('drag')}>
    {children}
  </div>
);
