import Dialog from '@mui/material/Dialog';

export const Host = ({ report, children }) => (
  <Dialog open onClose={() => report('close')}>
    {children}
  </Dialog>
);
